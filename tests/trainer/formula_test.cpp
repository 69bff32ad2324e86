#include "trainer/stage.hpp"

#include <numbers>

namespace formula_test {

using namespace stage;

/// On turn 4, a flame creature with twice the root of the foe's defence faces a leaf and shade one.
Battle example() {
  Move special = hit(60, flame);
  special.category = MoveCategory::special;
  Battle battle =
      battle_of({in_slot(0, {hit(80, flame), hit(80), trick(), trick(MoveTarget::one_foe), special},
                         {flame})},
                {in_slot(0, {}, {leaf, shade})});
  battle.turn = 4;
  own(battle).attack = 400;
  foe(battle).special_defence = 400;
  return battle;
}

template <class Ai>
void check_scores(const std::vector<double>& expected) {
  const Scores scores = scores_of<Ai>(example());
  for (std::size_t index = 0; index < expected.size(); ++index) {
    CAPTURE(index);
    CHECK(scores.move(index) == Approx(expected[index]));
  }
}

TEST_CASE("a wild creature scores every move alike") { check_scores<Wild>({1, 1, 1, 1, 1}); }

TEST_CASE("SeePower alone") {
  check_scores<Trainer<SeePower>>({0.76, 0.76, fresh(3), fresh(3), 0.7575});
}

TEST_CASE("SeeEffectiveness alone counts every damaging move as power 100") {
  check_scores<Trainer<SeeEffectiveness>>({0.7875, 0.75, fresh(3), 0, 0.7875});
}

TEST_CASE("SeeMoveKind alone leaves only the ratio of stats") {
  check_scores<Trainer<SeeMoveKind>>({2, 2, 1, 1, 0.5});
}

TEST_CASE("the three senses together, under each set of rules") {
  check_scores<TrainerLv3>({0.78 * 2, 0.75 * 2, fresh(3), 0, 0.7725 / 2});
  check_scores<TrainerLv3::With<ShippedRules>>({(0.75 + 0.02 * std::numbers::sqrt3) * 2, 0,
                                                fresh(3), 0,
                                                (0.75 + 0.015 * std::numbers::sqrt3) / 2});
}

TEST_CASE("freshness follows its formula at any age") {
  Battle battle = battle_of({in_slot(0, {trick()})});
  for (const int age : {-1, 0, 1, 62, 63, 64, 65, 300}) {
    own(battle).last_sent_turn = 1;
    battle.turn = age + 2;
    CHECK(scores_of<TrainerLv1>(battle).move() == Approx(fresh(age)));
  }
}

TEST_CASE("knobs can be fixed, or tuned by name") {
  Battle battle = battle_of({in_slot(0, {trick()})});
  battle.turn = 4;
  CHECK(scores_of<TrainerLv1::With<Fixed<FreshTurns, 3>>>(battle).move() ==
        Approx(0.85 / std::exp(1)));

  TrainerLv1::With<TunableTrainerKnobs> ai;
  CHECK(scores_of(battle, ai).move() == scores_of<TrainerLv1>(battle).move());
  REQUIRE(ai.set("FreshScore", 0.5F));
  REQUIRE(ai.set<FreshTurns>(6));
  CHECK(ai.set("FreshTurns", 0).error().problem == Problem::out_of_range);
  CHECK(scores_of(battle, ai).move() == Approx(0.5 * std::exp(-0.5)));
}

TEST_CASE("a move's own factor") {
  using enum Move::Modifier;
  Battle battle = battle_of({in_slot(0), benched()});
  const auto score = [&](const Move& move) {
    own(battle).moves = {move};
    return scores_of<TrainerLv3>(battle).move();
  };

  SECTION("protection falls to a third with each use") {
    CHECK(score(trick(MoveTarget::self, protection)) == Approx(0.85));
    own(battle).protect_streak = 2;
    CHECK(score(trick(MoveTarget::self, protection)) == Approx(0.85 / 9));
  }
  SECTION("healing and rest follow the missing health") {
    own(battle).health = foe(battle).health = 30;
    CHECK(score(trick(MoveTarget::self, healing)) == Approx(1.4));
    CHECK(score(trick(MoveTarget::one_foe, healing)) == 0);
    CHECK(score(trick(MoveTarget::self, rest)) == Approx(1.4));
    own(battle).status = Ailment::burn;
    CHECK(score(trick(MoveTarget::self, rest)) == Approx(2.4));
  }
  SECTION("curing the party needs a living member with a status") {
    CHECK(score(trick(MoveTarget::self, party_cure)) == 0);
    own(battle, 1).status = Ailment::sleep;
    CHECK(score(trick(MoveTarget::self, party_cure)) == Approx(0.9));
    own(battle, 1).party_id = 1;
    CHECK(score(trick(MoveTarget::self, party_cure)) == 0);
  }
  SECTION("a screen is raised once") {
    CHECK(score(trick(MoveTarget::self, screen)) == Approx(0.9));
    battle.banks[0].screens = {""};
    CHECK(score(trick(MoveTarget::self, screen)) == 0);
  }
  SECTION("a move that needs a sleeper, and one that needs no status") {
    Move dream = hit(80);
    dream.modifier = needs_sleeper;
    own(battle).attack = 400;
    CHECK(score(dream) == 0);
    CHECK(score(trick(MoveTarget::one_foe, inflicts_status)) == Approx(0.85));
    foe(battle).status = Ailment::sleep;
    CHECK(score(dream) == Approx(0.76 * 2));
    CHECK(score(trick(MoveTarget::one_foe, inflicts_status)) == 0);
  }
  SECTION("it replaces the ratio of stats, and immunity still counts") {
    Move bash = hit(80);
    bash.modifier = screen;
    own(battle).attack = 400;
    CHECK(score(bash) == Approx(0.76 * 0.9));
    foe(battle).types = {shade};
    CHECK(score(trick(MoveTarget::one_foe, screen)) == 0);
  }
  SECTION("only SeeMoveKind heeds it") {
    own(battle).moves = {trick(MoveTarget::self, healing)};
    CHECK(scores_of<TrainerLv2>(battle).move() == Approx(0.85));
    CHECK(scores_of<Trainer<SeeMoveKind>>(battle).move() == 0);
  }
}

TEST_CASE("with no usable move a creature struggles") {
  Battle battle = example();
  for (Move& move : own(battle).moves) {
    move.pp = 0;
  }
  CHECK(action_of<Wild>(battle) == BattleAction{.kind = Kind::struggle, .target_bank = 1});
  CHECK(scores_of<TrainerLv3>(battle).of(Kind::struggle) == Approx((0.75 + 50.0 / 8000) * 2));
  CHECK(scores_of<Trainer<SeeEffectiveness>>(battle).of(Kind::struggle) == Approx(0.7625));
}

TEST_CASE("equal options of every kind have the same chance") {
  Battle battle = battle_of({in_slot(0, {trick(), hit(10), trick(), trick(MoveTarget::one_foe)})});
  battle.banks[0].bags = {{{.kind = ItemKind::boost}}};
  for (const std::uint32_t index : {0U, 2U, 3U}) {
    CHECK(share_of<TrainerLv4>(battle, [&](const BattleAction& action) {
            return action.kind == Kind::move && action.index == index;
          }) == about(0.25));
  }
  CHECK(share_of<TrainerLv4>(
            battle, [](const auto& action) { return action.kind == Kind::item; }) == about(0.25));
}

} // namespace formula_test
