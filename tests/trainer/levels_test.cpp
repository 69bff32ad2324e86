#include "trainer/stage.hpp"

namespace levels_test {

using namespace stage;

static_assert(std::is_same_v<TrainerLv1, Wild::With<SeePower>>);
static_assert(std::is_same_v<TrainerLv2, TrainerLv1::With<SeeEffectiveness>>);
static_assert(std::is_same_v<TrainerLv3, TrainerLv2::With<SeeMoveKind>>);
static_assert(std::is_same_v<TrainerLv4, TrainerLv3::With<CanMegaEvolve, CanSwitch, CanUseItem>>);
static_assert(std::is_same_v<TrainerLv5, TrainerLv4::With<CanChooseTarget>>);
static_assert(std::is_same_v<TrainerLv6, TrainerLv5::With<CanHeal>>);
static_assert(std::is_same_v<TrainerLv7, TrainerLv6::With<ReadOpponentMoves>>);
static_assert(std::is_same_v<TrainerLv3, RoamingWild::Without<CanFlee>>);
static_assert(std::is_same_v<Trainer<ShippedRules>::With<PublishedRules>, Trainer<PublishedRules>>);

static_assert(std::is_empty_v<Wild> && std::is_empty_v<TrainerLv7>);
static_assert(std::is_empty_v<TrainerLv7::With<ShippedRules, Fixed<HealItemThreshold, 0.2>>>);
static_assert(!std::is_empty_v<TrainerLv7::With<Tunable<HealItemThreshold, 0.2>>>);

TEST_CASE("base money gives a level") {
  int level = 0;
  for (const int boundary : {16, 20, 36, 48, 80, 100, 200}) {
    CHECK(trainer_level({.base_money = boundary - 1}) == level);
    CHECK(trainer_level({.base_money = boundary}) == ++level);
  }
  CHECK(trainer_level({.base_money = -5}) == 0);
  CHECK(trainer_level({.base_money = 1'000'000}) == 7);
}

TEST_CASE("roaming comes before wild, wild before the override, and that before money") {
  CHECK(trainer_level({true, true, 12, 50}) == -1);
  CHECK(trainer_level({false, true, 12, 50}) == 0);
  CHECK(trainer_level({false, false, 12, 50}) == 12);
  CHECK(trainer_level({false, false, 0, 50}) == 4);
  CHECK(trainer_level({false, false, -1, 50}) == 4);
}

TEST_CASE("a game registers its own trainers under any level") {
  const Battle battle = battle_of({in_slot(0, {hit(80), trick()}), benched()});
  Generator generator;
  TrainerLevels<Battle, Scores> levels;
  const auto choice = [&](int level) {
    return (*levels.find(level)->trigger(battle, {}, generator))[0];
  };

  REQUIRE(levels.add<TrainerLv1>(40));
  CHECK(choice(40).index == 1);
  CHECK(levels.find(40)->request_switch(battle, {}, 0, generator)->index == 1);
  REQUIRE(levels.add<Trainer<CanFlee>>(40));
  CHECK(choice(40).kind == Kind::flee);

  TrainerLv1::With<TunableTrainerKnobs> tuned;
  REQUIRE(levels.add(-3, tuned));
  REQUIRE(tuned.set<FreshScore>(0.1F));
  Scores scores;
  CHECK((*levels.find(-3)->trigger(battle, {}, generator, scores))[0].index == 0);
  CHECK(scores.move(1) == 0.1F);

  CHECK(levels.find(41).error().problem == Problem::unknown_name);
  CHECK(levels.find(41).error().number == 41);

  for (int level = 100; level < 162; ++level) {
    REQUIRE(levels.add<TrainerLv1>(level));
  }
  CHECK(levels.add<TrainerLv1>(162).error().problem == Problem::over_limit);
  CHECK(levels.add<TrainerLv1>(161));
}

TEST_CASE("the order of capabilities changes no choice") {
  using Reversed = Trainer<ReadOpponentMoves, CanHeal, CanChooseTarget, CanUseItem, CanSwitch,
                           CanMegaEvolve, SeeMoveKind, SeeEffectiveness, SeePower>;
  Battle battle = battle_of({in_slot(0, {hit(80)}), benched({trick()})});
  own(battle).status = Ailment::freeze;
  battle.banks[0].bags = {{{.kind = ItemKind::boost}, {.kind = ItemKind::cure}}};
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    CHECK(action_of<Reversed>(battle, seed) == action_of<TrainerLv7>(battle, seed));
  }
}

} // namespace levels_test
