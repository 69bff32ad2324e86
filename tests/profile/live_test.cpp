#include "profile/fixtures.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace live_test {

using namespace profiled;

struct Session {
  support::TemporaryFolder folder;
  LiveProfile<Villager> live{folder.path() / "a.toml"};
  std::chrono::steady_clock::time_point now{};

  void save(const std::string& name, const std::string& text) const {
    std::ofstream{folder.path() / name, std::ios::binary} << text;
  }

  std::optional<ProfileStatus> look() {
    return live.reload(now += LiveProfile<Villager>::interval);
  }

  /// What is said once a change has settled. It is said once only.
  ProfileStatus settle() {
    CHECK_FALSE(look());
    const std::optional<ProfileStatus> status = look();
    CHECK_FALSE(look());
    return status.value_or(ProfileStatus{.problem = Problem::cancelled, .cause = "no reload"});
  }
};

TEST_CASE_METHOD(Session, "a reload follows a file and its base, and a deleted line reverts") {
  save("a.toml", "version = 1\ninherits = 'b.toml'\nEat = 2\n");
  save("b.toml", "version = 1\nSwitchMargin = 3\n");
  REQUIRE(look());
  CHECK(live->get<Eat>() == 2);
  CHECK_FALSE(look());

  save("b.toml", "version = 1\nSwitchMargin = 4\n");
  CHECK_FALSE(live.reload(now));
  CHECK_FALSE(live.reload(now));
  CHECK(settle());
  CHECK(live->get<SwitchMargin>() == 4);

  save("a.toml", "version = 1\ninherits = 'b.toml'\n");
  CHECK(settle());
  CHECK(live->get<Eat>() == 1);
}

TEST_CASE_METHOD(Session, "a half-written file leaves all the old weights") {
  save("a.toml", "version = 1\nEat = 2\n");
  REQUIRE(look());
  const std::string next = "version = 1\nEat = 3\nSwitchMargin = 12.5\n";

  SECTION("while it grows") {
    for (std::size_t length = 0; length < next.size(); ++length) {
      save("a.toml", next.substr(0, length));
      CHECK_FALSE(look());
    }
  }
  SECTION("when the writer stalls within a line") {
    for (std::size_t length = 0; length < next.size(); ++length) {
      if (length == 0 || next[length - 1] != '\n') {
        save("a.toml", next.substr(0, length));
        const ProfileStatus status = settle();
        CHECK(status.cause.find("half written") != std::string::npos);
        CHECK(status.line == (length < 12 ? 1 : (length < 20 ? 2 : 3)));
      }
    }
  }
  SECTION("when it is gone") {
    std::filesystem::remove(folder.path() / "a.toml");
    CHECK(settle().cause == "the file is missing or cannot be read");
  }
  CHECK(live->get<Eat>() == 2);
  save("a.toml", next);
  CHECK(settle());
  CHECK(live->get<SwitchMargin>() == 12.5F);
}

TEST_CASE("the manual's ways to load a profile work") {
  using Mind = TunablePlanner;
  const support::TemporaryFolder folder;
  const std::filesystem::path path = folder.path() / "priest.toml";
  std::ofstream{path} << "version = 1\narchetype = 'Priest'\n";
  const auto complain = [](const std::string& message) { FAIL(message); };

  // [load]
  Mind mind;
  if (const ProfileStatus status = apply_profile(read_profile(path), mind); !status) {
    complain(status.message()); // and `mind` is as it was
  }
  // [/load]
  CHECK(mind.get<planner::Heal>() == 75);

  // [live]
  LiveProfile<Mind> live{path};
  // Each frame:
  if (const std::optional<ProfileStatus> change = live.reload(); change && !*change) {
    complain(change->message());
  }
  const Mind& current = *live;
  // [/live]
  CHECK(current.get<planner::Heal>() == 75);
}

} // namespace live_test
