#include "games/common/profile.hpp"
#include "lab/designer/commands.hpp"
#include "lab/designer/games.hpp"
#include "profile/fixtures.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <sstream>

namespace lab_test {

using namespace profiled;

template <class Minds>
void check_defaults(const std::string& game) {
  Minds minds;
  for_each_knob(minds, [](const KnobPath& /*path*/, auto& weight) { REQUIRE(weight.set(1)); });
  std::istringstream lines{write_profile(minds)};
  for (std::string line; std::getline(lines, line);) {
    if (line.find(" = ") != std::string::npos && !line.starts_with("version")) {
      CAPTURE(line);
      // A comment that is only a range is no description.
      CHECK(line.find(" # ") != std::string::npos);
      for (const char* range : {" # from ", " # a whole number from ", " # 0 or more"}) {
        CHECK(line.find(range) == std::string::npos);
      }
    }
  }
  REQUIRE(apply_profile(read_among({{"a.toml", designer::default_profile(game)}}), minds));
  CHECK(write_profile(minds) == write_profile(Minds{}));
}

TEST_CASE("each game's printed defaults explain and set every number") {
  check_defaults<skirmish::Minds>("skirmish");
  check_defaults<dungeon::Minds>("dungeon");
  check_defaults<duel::Mind>("duel");
}

/// Each line must set its number, unless that knob is retired.
template <class Minds>
void check_stored(const std::string& name, Minds minds) {
  const Profile stored =
      read_profile(support::source_folder() / "tests/profile/version1/written" / (name + ".toml"));
  for_each_knob(minds, [](const KnobPath& /*path*/, auto& weight) { REQUIRE(weight.set(1)); });
  const ProfileStatus status = apply_profile(stored, minds);
  INFO(status.message());
  REQUIRE(status);
  std::size_t unset = 0;
  for (const Profile::Entry& entry : stored.files.at(0).entries) {
    unset +=
        number(minds, entry.name) != static_cast<float>(std::get<double>(entry.value)) ? 1U : 0U;
  }
  CHECK(unset == status.notes.size());
}

TEST_CASE("the profiles that wits 1.0 wrote, with every knob that it had, open whole") {
  check_stored("battlefield", TunableTactician::With<tactician::BattlefieldTunables>{});
  check_stored("planner", TunablePlanner{});
  check_stored("trainer", TunableTrainer{});
  check_stored("skirmish", skirmish::Minds{});
  check_stored("dungeon", dungeon::Minds{});
}

template <class Game>
void play_with_any_numbers(const Game& game, std::uint64_t games) {
  constexpr std::array values{-3e38F, -1.F, 0.F, 1e-40F, 0.5F, 1.F, 7.F, 100.F, 1e9F, 3e38F};
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    Generator generator{seed};
    typename Game::Minds minds;
    for_each_knob(minds, [&](const KnobPath& /*path*/, auto& weight) {
      static_cast<void>(weight.set(values[generator.below(values.size())]));
    });
    CAPTURE(seed);
    CHECK_NOTHROW(game(minds, {}, seed));
  }
}

TEST_CASE("each game can be played with any numbers that a profile may hold") {
  play_with_any_numbers(designer::Skirmish{skirmish::built_in_field()}, 10);
  play_with_any_numbers(designer::Dungeon{dungeon::built_in_crypt()}, 20);
  play_with_any_numbers(designer::Duel{}, 200);
}

TEST_CASE("every sample profile fits some game") {
  const auto files = support::files_in(support::source_folder() / "examples/profiles", ".toml");
  CHECK(files.size() >= 6);
  for (const auto& file : files) {
    CHECK_NOTHROW(designer::freeze({.file = file.string()}));
  }
}

TEST_CASE("freeze tells the game even from a misspelt name") {
  const support::TemporaryFolder folder;
  const std::string file = (folder.path() / "a.toml").string();
  common::write_file(file, "version = 1\n[Mage]\nNuek = 3\n");
  CHECK_THROWS_WITH(designer::freeze({.file = file}),
                    file + ":3: unknown name \"Mage.Nuek\"; the nearest is Mage.Nuke");
}

TEST_CASE("freeze declares only a name that C++ leaves free") {
  const support::TemporaryFolder folder;
  const std::string file = (folder.path() / "NULL.toml").string();
  common::write_file(file, "version = 1\nlevel = 0\n");
  for (const char* name : {"class", "and", "co_await", "wits", "_Orc", "a__b", "9a", "a b", ""}) {
    CAPTURE(name);
    CHECK_THROWS_AS(designer::freeze({.file = file, .name = name}), common::InputError);
    CHECK(wits::freeze(TunableTrainer{}, name).starts_with("#error"));
  }
  CHECK(designer::freeze({.file = file, .name = "classy"}).find("using classy =") < 200);
  CHECK(designer::freeze({.file = file}).find("using FrozenNULL =") < 200);
}

TEST_CASE("a file that cannot be written is found before anything is lost") {
  const support::TemporaryFolder folder;
  const auto file = folder.path() / "kept.toml";
  common::write_file(file, "old");
  common::check_writable(file);
  common::check_writable(folder.path() / "new.toml");
  CHECK(support::text_of(file) == "old");
  CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == 1);
  for (const auto& path : {folder.path(), file / "a.toml", folder.path() / std::string(300, 'a')}) {
    CHECK_THROWS_AS(common::check_writable(path), common::InputError);
  }
}

TEST_CASE("tune writes a profile that moves only what was asked, or else leaves the old file") {
  const support::TemporaryFolder folder;
  designer::TuneOptions options{.judging = {.game = "duel", .games = 0},
                                .output = (folder.path() / "out.toml").string(),
                                .win_rate = "0.2",
                                .search_games = 600,
                                .only = {"LEVEL"},
                                .quiet = true};
  common::write_file(options.output, "old");
  CHECK_THROWS_AS(designer::tune(options), common::InputError);
  CHECK(support::text_of(options.output) == "old");

  options.judging.games = 10;
  designer::tune(options);
  auto tuned = common::with_profile<duel::Mind>(options.output);
  CHECK(tuned.get<TrainerLevel>() < 7);
  REQUIRE(tuned.set<TrainerLevel>(7));
  CHECK(write_profile(tuned) == write_profile(duel::Mind{}));
}

} // namespace lab_test
