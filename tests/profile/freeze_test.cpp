// Each file in frozen/ is both compiled and compared with what freezing gives today.
#include "games/common/profile.hpp"
#include "games/dungeon/muster.hpp"
#include "games/skirmish/muster.hpp"
#include "lab/designer/commands.hpp"
#include "lab/designer/games.hpp"
#include "profile/fixtures.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace frozen {
// A game's own types, beside which the frozen ones are declared.
struct Priest {};
struct Eat {};

#include "profile/frozen/gym-leader.inc"
#include "profile/frozen/raider-chief.inc"
#include "profile/frozen/ranger.inc"
#include "profile/frozen/villager.inc"
#include "profile/frozen/zealots.inc"
} // namespace frozen

namespace freeze_test {

using namespace profiled;

static_assert(IsRoster<Roster<frozen::Zealots::Warrior, frozen::Zealots::Priest>>);

static_assert(std::is_empty_v<frozen::RaiderChief> && std::is_empty_v<frozen::GymLeader> &&
              std::is_empty_v<frozen::Zealots::Priest> && std::is_empty_v<frozen::Villager>);

std::string frozen_code(const std::string& name) {
  return support::text_of(support::source_folder() / "tests/profile/frozen" / (name + ".inc"));
}

template <class Minds>
Minds loaded(const std::string& name) {
  const auto file = support::source_folder() / "examples/profiles" / (name + ".toml");
  CHECK(designer::freeze({.file = file.string()}) == frozen_code(name));
  return common::with_profile<Minds>(file.string());
}

TEST_CASE("a frozen Tactician plays the same skirmish as the loaded one") {
  skirmish::Minds minds;
  for_each_part(minds, [chief = loaded<TunableTactician>("raider-chief")](skirmish::Mind& mind) {
    mind.copy_numbers(chief);
  });
  const skirmish::Terrain terrain = skirmish::built_in_field();
  const Pattern pattern = Pattern::rings(512);
  std::vector<std::byte> scratch(tactician::scratch_size({.positions = pattern.size()}));
  skirmish::Spectator nobody;
  for (const std::uint64_t seed : {1U, 2U}) {
    Generator generator{seed};
    skirmish::Fight fight{terrain, skirmish::muster(terrain, generator), nobody};
    while (!fight.winner()) {
      fight.carry_out(
          *frozen::RaiderChief{}.decide(fight.world(), fight.actor(), pattern, scratch, generator));
    }
    CHECK(fight.outcome().hash == skirmish::play(terrain, {minds, minds}, seed, nobody).hash);
    CHECK(fight.outcome().hash != skirmish::play(terrain, {}, seed, nobody).hash);
  }
}

TEST_CASE("a frozen Trainer plays the same duels as the loaded one") {
  const duel::Player tunable = duel::player_of(loaded<TunableTrainer>("gym-leader"));
  const duel::Player fixed = duel::player_of(frozen::GymLeader{});
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    CHECK(duel::play({fixed, fixed}, duel::doubles, seed).hash ==
          duel::play({tunable, tunable}, duel::doubles, seed).hash);
  }
}

struct Comparer : dungeon::Watcher {
  dungeon::Minds minds = loaded<dungeon::Minds>("zealots");
  int plans = 0;

  void acts(const dungeon::World& world, std::size_t actor, const Plan& /*plan*/) override {
    const auto plan_of = [&](const auto& mind) {
      std::vector<std::byte> scratch(mind.scratch_size(world));
      Generator generator;
      const auto plan = mind.decide(world, actor, {.action_points = 4}, scratch, generator);
      plans += plan ? 1 : 0;
      return plan ? fmt::format("{} {} {} {} {}", plan->name, plan->ability, plan->target,
                                plan->weight, plan->cost)
                  : "none";
    };
    // The Warrior's frozen type leaves three actions out.
    CHECK(plan_of(frozen::Zealots::Warrior{}) == plan_of(minds.get<dungeon::Warrior>()));
    CHECK(plan_of(frozen::Zealots::Priest{}) == plan_of(minds.get<dungeon::Priest>()));
  }
};

TEST_CASE("a frozen Planner makes the same plans as the loaded one") {
  Comparer comparer;
  dungeon::play(dungeon::built_in_crypt(), 1, {}, &comparer);
  CHECK(comparer.plans > 200);
}

TEST_CASE("a frozen utility AI, curves and all, makes the same picks as the loaded one") {
  Villager tunable;
  REQUIRE(apply_profile(profile_of(R"(Temperature = 0.1
Eat = { weight = 1.5, Hunger.Steepness = 14, Hunger.Midpoint = 0.7 }
Sleep.Tiredness.Knot2.Y = 0.9
Work = { Momentum = 0.2, Hunger.Exponent = 3, Hunger.Slope = -0.8 })"),
                        tunable));
  CHECK(freeze(tunable, "Villager") == frozen_code("villager"));

  Generator people{1};
  std::array<Generator, 2> generators;
  Villager::Memory memory;
  frozen::Villager::Memory frozen_memory;
  for (int hour = 0; hour < 200; ++hour) {
    const Person person{people.fraction(), people.fraction()};
    const auto pick = tunable.decide(person, memory, generators[0]);
    const auto frozen_pick = frozen::Villager{}.decide(person, frozen_memory, generators[1]);
    CHECK(pick->name() == frozen_pick->name());
    CHECK(pick->score == frozen_pick->score);
  }
}

TEST_CASE("a frozen Tactician keeps its grid and its capabilities") {
  namespace ai = tactician;
  Tactician<ai::FlatHexes<1.5>, ai::SeeStances, ai::SpendActionPoints<2>, ai::BattlefieldTunables,
            Tunables<ai::NeutralWeight>>
      ranger;
  REQUIRE(apply_profile(profile_of("MoveToCover = 2\nActionSelfDeath = -50\nNeutralWeight = 0.25"),
                        ranger));
  CHECK(freeze(ranger, "Ranger") == frozen_code("ranger"));
  STATIC_REQUIRE(std::is_empty_v<frozen::Ranger>);
}

namespace night {
struct Eat : Option<Tunable<Hunger, 2>> {
  static constexpr std::string_view name = "Midnight snack";
};
} // namespace night

TEST_CASE("frozen Options keep their names, and two of one type name do not clash") {
  const std::string code = freeze(Utility<Eat, night::Eat>{}, "Cook");
  CHECK(code.starts_with("namespace CookOptions { struct Eat : "));
  CHECK(code.ends_with(R"(
namespace CookOptions2 { struct Eat : wits::Option<wits::Fixed<profiled::Hunger, 2>> { static constexpr const char* name = "Midnight snack"; }; }
using Cook = wits::Utility<
    CookOptions::Eat,
    CookOptions2::Eat>;
)"));
}

struct Reach {};
struct Fear : Parts<Tunable<Reach, 3>> {
  static float movement(const auto& /*turn*/, tactician::Vec2 position) { return position.x; }
};

TEST_CASE("a number inside a game's own policy is not silently left tunable") {
  CHECK(freeze(Tactician<Tunable<MoveAny, 1>, Tunable<Fear, 1>>{})
            .starts_with("#error \"wits: Fear.Reach cannot be frozen"));
}

} // namespace freeze_test
