#include "profile/fixtures.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <wits/trainer/tunable.hpp>

namespace bad_input_test {

using namespace profiled;

/// The message, once it is known that the AI kept all its numbers.
template <class Ai = Villager>
std::string refusal(const Profile& given) {
  Ai ai;
  const ProfileStatus status = apply_profile(given, ai);
  CHECK_FALSE(status);
  CHECK(write_profile(ai) == write_profile(Ai{}));
  return status.message();
}

std::string repeated(const std::string& text, std::size_t times) {
  std::string whole;
  for (std::size_t count = 0; count < times; ++count) {
    whole += text;
  }
  return whole;
}

TEST_CASE("a bad line is named with its cause, and the good line before it changes nothing") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"SwichMargin = 1", "unknown name \"SwichMargin\"; the nearest is SwitchMargin"},
      {"Steepness = 1", "the nearest is Eat.Hunger.Steepness"},
      {"Eat = 3", "a name is set twice"},
      {"EAT = 3", "EAT is set twice: see line 2"},
      {"'Eat.weight' = 3", "Eat.weight is set twice: see line 2"},
      {"Version = 1", "Version is set twice: see line 1"},
      {"Idle = 1", "Idle is fixed at 0.5 in the code"},
      {"SwitchMargin = nan", "is nan, but must be a finite number"},
      {"SwitchMargin = -inf", "is -inf, but must be a finite number"},
      {"SwitchMargin = 1e39", "must be a finite number"},
      {"SwitchMargin = -0.5", "SwitchMargin is -0.5, but must be 0 or more"},
      {"'Eat.Hunger.Midpoint' = 1.5", "must be from 0 to 1"},
      {"SwitchMargin = 2,5", "decimal comma"},
      {"SwitchMargin = ,5", "decimal comma"},
      {"SwitchMargin = '2,5'", "decimal comma"},
      {"SwitchMargin = '2'", "write a number without quotes"},
      {"SwitchMargin = .5", "expected decimal digit"},
      {"SwitchMargin = true", "SwitchMargin must be a number"},
      {"SwitchMargin = [1]", "SwitchMargin must be a number"},
      {"SwitchMargin =", "not valid TOML"},
      {"[Sle", "not valid TOML"},
      {"[.Eat]", "not valid TOML"},
      {"[ ", "not valid TOML"},
      {"archetype = '''Mage'''", "triple quotes"},
      {"Sl\xC3\xA9p = 1", "not ASCII"},
      {"SwitchMargin = 1\xC3\xA9", "not ASCII"},
      {"archetype = \xE2\x80\x9CMage\xE2\x80\x9D", "retype a curly quote"},
      {"'Sl\xC3\xA9p' = 1 # \xC3\xA9", "the nearest is"},
      {"SwitchMargin = 1979-05-27T:", "not valid TOML"},
      {"SwitchMargin = 1979-05-27", "SwitchMargin must be a number"},
      {"archetype = Mage", "text needs quotes"},
      {"archetype = 'Mage'", "unknown name"},
      {"inherits = 4", "a file's name in quotes"},
      {"inherits = 'b.toml'", "it inherits b.toml, which is missing"},
      {"inherits = './a.toml'", "a cycle of inheritance"},
      {repeated("a.", 100'000) + "a = 1", "past the limit of 16 levels"},
      {"a = " + repeated("{a = ", 100'000), "exceeded maximum nested value depth"},
      {"[" + repeated("'='.", 100'000) + "a]", "past the limit of 16 levels"},
      {"a = " + repeated("{a = ", 20) + "1" + repeated("}", 20), "past the limit of 16 levels"},
      {repeated("a", 257) + " = 1", "past the limit of 256 bytes"}};
  for (const auto& [line, cause] : cases) {
    const std::string message = refusal(profile_of("Eat = 2\n" + line));
    CAPTURE(cause, message);
    CHECK(message.starts_with("a.toml:3: "));
    CHECK(message.find(cause) != std::string::npos);
  }
}

TEST_CASE("a bad file is named with its cause") {
  const auto refusal_of = [](const std::string& text) {
    return refusal(read_among({{"a.toml", text}}));
  };
  CHECK(refusal_of("\nversion = 2\nEat = 2") ==
        "a.toml:2: version 2 needs a newer wits: this one reads version 1");
  CHECK(refusal_of("version = 2\nEat = [true]").starts_with("a.toml:1: version 2 needs"));
  CHECK(refusal_of("version = 0") == "a.toml:1: the version must be the number 1");
  CHECK(refusal_of("Eat = 2").starts_with("a.toml:1: the version is missing"));
  CHECK(refusal_of("").starts_with("a.toml:1: the file is empty"));
  CHECK(refusal_of("\xFF\xFEv").find("save the file as UTF-8") != std::string::npos);
  CHECK(refusal_of("version = 1\n#" + std::string(Profile::most_bytes, ' ')) ==
        "a.toml: the file is past the limit of 1048576 bytes");
  CHECK(refusal(read_among({})) == "a.toml: the file is missing or cannot be read");
  CHECK(refusal(read_profile(support::source_folder())).ends_with("cannot be read"));
}

TEST_CASE("inheritance ends, and a fault is laid at the file that holds it") {
  Files files{{"a.toml", "version = 1\nEat = 2\ninherits = 'b.toml'"},
              {"b.toml", "version = 1\ninherits = 'a.toml'"}};
  CHECK(refusal(read_among(files)) ==
        "b.toml:2: a cycle of inheritance: a.toml inherits b.toml inherits a.toml");
  files["b.toml"] = "version = 1\n\nIdle = 1";
  CHECK(refusal(read_among(files)).starts_with("b.toml:3: Idle is fixed"));

  const auto endless = [](const std::filesystem::path& /*path*/) {
    return std::optional<std::string>{"version = 1\ninherits = 'deeper/a.toml'"};
  };
  CHECK(refusal(read_profile("a.toml", endless)).ends_with("past the limit of 16 files"));
}

TEST_CASE("a level and an archetype must exist") {
  CHECK(refusal<TunableTrainer>(profile_of("level = 12")) ==
        "a.toml:2: level is 12, but must be a whole number from -1 to 11");
  CHECK(refusal<TunableTrainer>(profile_of("level = 2.5")).starts_with("a.toml:2: level is 2.5"));
  CHECK(
      refusal<TunablePlanner>(profile_of("archetype = 'Bard'")).ends_with(R"("Mage" or "Archer")"));
  CHECK(refusal<TunablePlanner::Without<planner::Nuke>>(profile_of("archetype = 'Mage'"))
            .ends_with("sets Nuke, which is not Tunable in this AI"));
}

TEST_CASE("a name that two knobs share sets neither") {
  struct Twice : Option<Consider<Hunger, Linear<tunable(1)>, Linear<tunable(2)>>> {};
  CHECK(refusal<Utility<Twice>>(profile_of("Twice.Hunger.Slope = 3"))
            .starts_with("a.toml:2: several knobs are called"));
}

} // namespace bad_input_test
