#include "trainer/stage.hpp"

namespace items_test {

using namespace stage;
using Healer = Trainer<CanUseItem, CanHeal>;

Battle with_bag(std::vector<Item> bag) {
  Battle battle = battle_of({in_slot(0)});
  battle.banks[0].bags = {std::move(bag)};
  return battle;
}

TEST_CASE("a boost is on offer while some is left and its stage is below the cap") {
  Battle battle = with_bag({{.kind = ItemKind::boost, .stat = 0},
                            {.kind = ItemKind::boost, .stat = 1},
                            {.kind = ItemKind::boost, .count = 0},
                            {.kind = ItemKind::other}});
  battle.turn = 3;
  own(battle).stages = {5, 6};
  const Scores scores = scores_of<Trainer<CanUseItem>>(battle);
  CHECK(scores.of(Kind::item, 0) == Approx(fresh(2)));
  CHECK(scores.best.size() == 2);
  CHECK(!scores_of<TrainerLv3>(battle).has(Kind::item));
}

TEST_CASE("healing is on offer below a tenth of health, and as shipped at a tenth too") {
  Battle battle = with_bag({{.kind = ItemKind::heal_hp, .amount = 60},
                            {.kind = ItemKind::heal_fraction, .amount = 0.25F}});
  for (int tenth = 2; tenth < 200; ++tenth) {
    own(battle).max_health = 10 * tenth;
    own(battle).health = tenth + 1;
    CHECK(!scores_of<Healer::With<ShippedRules>>(battle).has(Kind::item));
    own(battle).health = tenth;
    CHECK(scores_of<Healer::With<ShippedRules>>(battle).has(Kind::item));
    CHECK(!scores_of<Healer>(battle).has(Kind::item));
    own(battle).health = tenth - 1;
    CHECK(scores_of<Healer>(battle).of(Kind::item, 0) == Approx(12.0 / tenth));
  }
  CHECK(scores_of<Healer>(battle).of(Kind::item, 1) == 0.5);
  CHECK(!scores_of<TrainerLv5>(battle).has(Kind::item));

  own(battle).health = own(battle).max_health / 3;
  CHECK(scores_of<Healer::With<Fixed<HealItemThreshold, 0.5>>>(battle).has(Kind::item));
}

TEST_CASE("a cure is on offer for its own status") {
  using enum Ailment;
  Battle battle = with_bag({{.kind = ItemKind::cure}, {.kind = ItemKind::cure, .cure = poison}});
  own(battle).health = 40;
  CHECK(!scores_of<Healer>(battle).has(Kind::item));
  for (const auto& [status, score] : std::map<Ailment, double>{{burn, 0.9},
                                                               {poison, 0.9},
                                                               {toxic, 0.9},
                                                               {paralysis, 0.78},
                                                               {freeze, 0.85},
                                                               {Ailment::sleep, 0.76}}) {
    own(battle).status = status;
    const Scores scores = scores_of<Healer>(battle);
    CHECK(scores.of(Kind::item, 0) == Approx(score));
    CHECK(scores.has(Kind::item, 1) == (status == poison || status == toxic));
  }
}

TEST_CASE("each party has its own bag") {
  Battle battle = with_bag({{.kind = ItemKind::heal_fraction, .amount = 1}});
  own(battle).health = 1;
  CHECK(action_of<Healer>(battle).kind == Kind::item);
  own(battle).party_id = 1;
  CHECK(orders_of<Healer>(battle, 0, {0, 1})[0].kind == Kind::move);
}

} // namespace items_test
