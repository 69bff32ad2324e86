#include "profile/fixtures.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <wits/tactician.hpp>
#include <wits/trainer.hpp>

namespace apply_test {
struct Courage {};
template <class... Policies>
struct Herd : wits::Ai<Herd, Policies...> {};
constexpr std::string_view retired_from_herds[]{"Stampede"};
} // namespace apply_test

template <>
inline constexpr std::span<const std::string_view> wits::profile::retired_knobs<apply_test::Herd>{
    apply_test::retired_from_herds};

namespace apply_test {

using namespace profiled;

struct Raider : TunableTactician {};
struct Healer : TunablePlanner {};
struct Guard : TunablePlanner {};
struct Rival : TunableTrainer {};
using Cast = Roster<Raider, Healer, Guard, Rival, Villager>;

TEST_CASE("the samples of version 1 set all four kits, as they always must") {
  Cast cast;
  const auto file = support::source_folder() / "tests/profile/version1/heir.toml";
  const ProfileStatus status = apply_profile(read_profile(file), cast);
  INFO(status.message());
  REQUIRE(status);

  const std::map<std::string, float> expected{
      {"Raider.ActionDamage", -2.5F},
      {"Raider.ActionCategory", 12.F},
      {"Raider.Intelligence", 0.5F},
      {"Raider.MovementCategory", 5.F},
      {"Guard.Attack", 30.F},
      {"Guard.Flee", 7.F},
      {"Healer.Attack", 10.F}, // A section's archetype overrides what is inherited or shared,
      {"Healer.Heal", 75.F},
      {"Healer.Flee", 25.F},
      {"Healer.Buff", 10.F}, // and gives way to the section's numbers, wherever they stand.
      {"Rival.level", 3.F},
      {"Rival.FreshScore", 0.5F},
      {"Villager.SwitchMargin", 0.125F},
      {"Villager.Eat", 1.5F},
      {"Villager.Eat.Hunger.Steepness", 12.F},
      {"Villager.Eat.Hunger.Midpoint", 0.75F},
      {"Villager.Sleep.Tiredness.Knot2.Y", 0.25F}};
  for (const auto& [name, value] : expected) {
    CAPTURE(name);
    CHECK(number(cast, name) == value);
  }
}

TEST_CASE("a retired knob is passed over with a note, and a misspelt name is still refused") {
  struct Cattle : Herd<Tunable<Courage, 1>> {};
  Roster<Cattle, Guard> cast;
  const ProfileStatus status =
      apply_profile(profile_of("stampede = 1\n[Cattle]\nStampede = 2\nCourage = 3"), cast);
  REQUIRE(status);
  CHECK(cast.get<Cattle>().get<Courage>() == 3);
  CHECK(status.notes ==
        std::vector<std::string>{
            "a.toml:2: stampede is no longer a knob, so this line is passed over",
            "a.toml:4: Cattle.Stampede is no longer a knob, so this line is passed over"});

  CHECK(apply_profile(profile_of("[Guard]\nLeastWalkCost = 1"), cast).notes.size() == 1);
  CHECK(apply_profile(profile_of("Stampede = 1\nCourag = 1"), cast).nearest == "Courage");
  CHECK(apply_profile(profile_of("Stamped = 1"), cast).problem == Problem::unknown_name);
  CHECK(apply_profile(profile_of("Guard.Stampede = 1"), cast).problem == Problem::unknown_name);
}

TEST_CASE("an heir's shared name overrides a section that it inherits") {
  Cast cast;
  REQUIRE(apply_profile(
      read_among({{"a.toml", "version = 1\ninherits = 'sub/b.toml'\nHeal = 3\n"},
                  {"sub/b.toml", "version = 1\ninherits = '../c.toml'\nGuard.Heal = 2\n"},
                  {"c.toml", "version = 1\nGuard.Nuke = 9\n"}}),
      cast));
  CHECK(cast.get<Guard>().get<planner::Heal>() == 3);
  CHECK(cast.get<Guard>().get<planner::Nuke>() == 9);
}

TEST_CASE("a file reads the same however it was saved or typed") {
  const std::string text = GENERATE(as<std::string>{}, "version = 1\nEat = 2.0\n",
                                    "\xEF\xBB\xBFversion = 1\r\nEat = 2\r\n", "VERSION=1\n\teAT=2",
                                    "version = 1 # 1,5 [or] \"so\n'Eat' = 2e0 # a.b, 2,5\n");
  Villager ai;
  REQUIRE(apply_profile(read_among({{"a.toml", text}}), ai));
  CHECK(ai.get<Eat>() == 2);
}

TEST_CASE("awkward numbers, names and notes are written so that they read back") {
  SECTION("a float whose shortest digits are rounded twice, by way of a double") {
    const float odd = GENERATE(0x1.5c87fap-84F, -0x1.5c87fap-84F);
    Villager written;
    Villager read;
    REQUIRE(written.set<Eat>(odd));
    REQUIRE(apply_profile(read_among({{"a.toml", write_profile(written)}}), read));
    CHECK(read.get<Eat>() == odd);
  }
  SECTION("minus zero") {
    Villager read;
    REQUIRE(apply_profile(profile_of("Eat = -0.0"), read));
    CHECK(std::bit_cast<std::uint32_t>(read.get<Eat>()) == 0);
  }
  SECTION("a knob called Weight inside a weighted policy, and a note of two lines") {
    struct Weight : Hunger {};
    struct Lift : Option<Tunable<Weight, 3>> {};
    Utility<Tunable<Lift, 2>> ai;
    const Glossary two_lines = [](std::string_view) { return std::string_view{"one\ntwo"}; };
    REQUIRE(apply_profile(read_among({{"a.toml", write_profile(ai, two_lines)}}), ai));
    CHECK(number(ai, "Lift") == 2);
    CHECK(number(ai, "Lift.Weight") == 3);
  }
}

struct Greed : Hunger {
  static constexpr std::string_view description = "take what there is";
};

TEST_CASE("a comment is the game's glossary's, or else the policy's own, or else its kit's") {
  struct Flee : Option<Tunable<Greed, 3>> {};
  const Utility<Tunable<Flee, 2>, Tunable<Momentum, 0>> ai;
  const auto has = [](const std::string& text, const char* part) {
    return text.find(part) != std::string::npos;
  };
  CHECK(has(write_profile(ai), "# take what there is\n"));
  CHECK(has(write_profile(ai), "# raises the current option's score"));
  CHECK(has(write_profile(ai), "Flee.weight = 2\n")); // It is not the Planner's Flee.
  const Glossary own = [](std::string_view name) -> std::string_view {
    return name == "Flee.Greed" ? "grab" : "";
  };
  CHECK(has(write_profile(ai, own), "# grab\n"));
  CHECK(has(write_profile(ai, own), "# raises the current option's score"));
}

TEST_CASE("a written profile reads back to the bit") {
  Generator generator{5};
  for (int round = 0; round < 10; ++round) {
    Cast written;
    for_each_knob(written, [&]<class Weight>(const KnobPath& /*path*/, Weight& weight) {
      if constexpr (TunableWeight<Weight>) {
        while (!weight.set(generator.chance(0.1F) ? 2
                                                  : std::bit_cast<float>(static_cast<std::uint32_t>(
                                                        generator.next())))) {
        }
      }
    });
    Cast read;
    REQUIRE(apply_profile(read_among({{"a.toml", write_profile(written)}}), read));
    const auto numbers_of = [](const Cast& cast) {
      std::vector<float> numbers;
      for_each_knob(cast, [&](const KnobPath& /*path*/, const auto& weight) {
        numbers.push_back(weight.value());
      });
      return numbers;
    };
    CHECK(numbers_of(read) == numbers_of(written));
  }
}

TEST_CASE("a written profile shows fixed numbers only as comments") {
  const std::string text = write_profile(Villager{});
  CHECK(text.find("\nEat.weight = 1\nEat.Hunger.Steepness = 10 ") != std::string::npos);
  CHECK(text.find("\n# Idle.weight = 0.5 ") != std::string::npos);
}

TEST_CASE("data alone defines a Tactician on the ready-made scene") {
  const tactician::Skill bow{.range = 7, .effect = {.physical_damage = 30}};
  const tactician::Scene scene{.units = {{.team = 0, .position = {0, 0}, .skills = {bow}},
                                         {.team = 1, .position = {3, 0}},
                                         {.team = 1, .position = {6, 0}, .health = 25}}};
  const auto choice_of = [&](const std::string& lines) {
    TunableTactician ai;
    REQUIRE(apply_profile(profile_of(lines), ai));
    std::vector<std::byte> scratch(tactician::scratch_size());
    Generator generator{1};
    const Result<Bundle> bundle = ai.decide(scene, 0, Pattern::rings(64), scratch, generator);
    REQUIRE(bundle);
    return *bundle;
  };
  CHECK(choice_of("ActionKill = 1").target == 2);
  CHECK(choice_of("TargetClosest = 1").target == 1);
  CHECK(choice_of("MoveAlongPath = 1").destination.x > 1);
  CHECK(choice_of("MoveAlongPath = -1").destination.x < -1);
}

} // namespace apply_test
