// Where PSDK goes wrong and a Trainer does not, under either set of rules.
#include "trainer/stage.hpp"

#include <set>

namespace mended_test {

using namespace stage;
using Published = TrainerLv7;
using Shipped = TrainerLv7::With<ShippedRules>;

Battle couple() {
  Battle battle =
      battle_of({in_slot(0, {hit(10)}), in_slot(1, {hit(10)})}, {in_slot(0), in_slot(1)});
  battle.turn = 10;
  foe(battle).moves[0].revealed = true;
  return battle;
}

TEMPLATE_TEST_CASE("partners never claim the same thing", "", Published, Shipped) {
  Battle battle = couple();
  SECTION("a bench creature") {
    battle.banks[0].creatures.push_back(benched({hit(200)}));
    CHECK(orders_of<TestType>(battle)[0].index == 2);
    CHECK(orders_of<TestType>(battle)[1].kind == Kind::move);
    battle.banks[0].creatures.push_back(benched({hit(100)}));
    CHECK(orders_of<TestType>(battle)[1] == BattleAction{3, Kind::switch_in, 1, 1});

    Generator generator;
    BattleOrders earlier;
    earlier.push_back(*TestType{}.request_switch(battle, {}, 0, generator));
    CHECK(earlier[0].index == 2);
    CHECK(TestType{}.request_switch(battle, {}, 1, earlier, generator)->index == 3);
  }
  SECTION("the last item") {
    own(battle, 0).health = own(battle, 1).health = 1;
    battle.banks[0].bags = {{{.kind = ItemKind::heal_fraction, .count = 1, .amount = 1}}};
    CHECK(orders_of<TestType>(battle)[0].kind == Kind::item);
    CHECK(orders_of<TestType>(battle)[1].kind == Kind::move);
    battle.banks[0].bags[0][0].count = 2;
    CHECK(orders_of<TestType>(battle)[1].kind == Kind::item);
  }
  SECTION("the mega evolution") {
    own(battle, 0).can_mega_evolve = own(battle, 1).can_mega_evolve = true;
    CHECK(orders_of<TestType>(battle)[0].mega_evolves);
    CHECK(!orders_of<TestType>(battle)[1].mega_evolves);
    battle.banks[0].creatures.push_back(benched({hit(200)}));
    CHECK(orders_of<TestType>(battle)[1].mega_evolves);
  }
}

TEMPLATE_TEST_CASE("a hit on an ally never raises a score, and a fainted ally never lowers one", "",
                   Published, Shipped) {
  Battle battle = couple();
  own(battle).moves = {hit(80, flame, MoveTarget::near_others),
                       hit(80, flame, MoveTarget::near_foes), hit(80, flame)};
  own(battle, 1).types = {leaf};
  own(battle, 1).defence = 1;
  const Scores scores = scores_of<TestType>(battle);
  CHECK(scores.move(0) == scores.move(1) / 2);
  CHECK(scores.move(2) == scores.move(1));

  own(battle, 1).health = 0;
  CHECK(scores_of<TestType>(battle).move(0) == scores.move(1));
}

TEMPLATE_TEST_CASE("every draw comes from the caller's generator", "", Published, Shipped) {
  Battle battle = couple();
  battle.turn = 2;
  foe(battle).moves[0].revealed = false;
  own(battle).moves = {hit(10), hit(10, plain, MoveTarget::random_foe)};
  battle.banks[0].creatures.push_back(benched({hit(200)}));
  std::set<std::pair<std::uint32_t, int>> outcomes;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const BattleAction action = action_of<TestType>(battle, seed);
    Generator untraced{seed};
    CHECK((*TestType{}.trigger(battle, {}, untraced))[0] == action);
    outcomes.emplace(action.index, action.target);
  }
  CHECK(outcomes.size() == 5);
}

TEMPLATE_TEST_CASE("a bench creature sees all foes, and not the one it replaces as an ally", "",
                   Published, Shipped) {
  Battle battle = battle_of({in_slot(0, {hit(80, flame)}), benched({hit(80, flame)}),
                             benched({hit(80, flame, MoveTarget::near_others)})},
                            {in_slot(0), in_slot(1, {}, {leaf})});
  CHECK(bench_scores_of<TestType>(battle).of(Kind::switch_in, 1) ==
        scores_of<TestType>(battle).move());
  own(battle).moves[0].target = MoveTarget::near_foes;
  CHECK(bench_scores_of<TestType>(battle).of(Kind::switch_in, 2) ==
        scores_of<TestType>(battle).move());
}

TEMPLATE_TEST_CASE("a creature is not immune to its own move on itself", "", Published, Shipped) {
  const Battle battle = battle_of({in_slot(0, {trick(), trick(MoveTarget::own_bank)}, {shade})});
  CHECK(scores_of<TestType>(battle).move(0) == Approx(0.85));
  CHECK(scores_of<TestType>(battle).move(1) == Approx(0.85));
}

TEMPLATE_TEST_CASE("a fainted creature has no action, and only the bench replaces it", "",
                   Published, Shipped) {
  Battle battle = couple();
  own(battle).health = 0;
  const BattleOrders orders = orders_of<TestType>(battle);
  REQUIRE(orders.size() == 1);
  CHECK(orders[0].user == 1);

  Generator generator;
  CHECK(TestType{}.decide(battle, {}, 0, generator, Scores{}).error().problem ==
        Problem::no_option);
  for (const std::size_t who : {0U, 1U}) {
    CHECK(TestType{}.request_switch(battle, {}, who, generator).error().problem ==
          Problem::no_option);
  }
}

TEMPLATE_TEST_CASE("an unknown status is not cured, and zeros give no NaN", "", Published,
                   Shipped) {
  Battle battle = battle_of({in_slot(0, {hit(80), trick(MoveTarget::self, Move::Modifier::rest)})});
  battle.banks[0].bags = {{{.kind = ItemKind::cure}, {.kind = ItemKind::heal_hp}}};
  for (const Ailment status : {Ailment::other, static_cast<Ailment>(99)}) {
    own(battle).status = status;
    CHECK(!scores_of<TestType>(battle).has(Kind::item));
  }

  own(battle).status = Ailment::burn;
  own(battle).max_health = foe(battle).defence = 0;
  for (const int attack : {0, 100}) {
    own(battle).attack = attack;
    const Scores scores = scores_of<TestType>(battle);
    CHECK(scores.best.size() == 4);
    for (const auto& option : scores.best) {
      CHECK(is_finite(option.second));
    }
  }
}

} // namespace mended_test
