#include "trainer/stage.hpp"

namespace switching_test {

using namespace stage;
using Reader = Trainer<SeePower, CanSwitch, ReadOpponentMoves>;
using ShippedReader = Reader::With<ShippedRules>;

/// On turn 10 the user's move has power 40, the foe has revealed one, and the bench has power 200.
Battle threatened_by(int power) {
  Battle battle =
      battle_of({in_slot(0, {hit(40)}), benched({hit(200)})}, {in_slot(0, {hit(power)})});
  foe(battle).moves[0].revealed = true;
  battle.turn = 10;
  return battle;
}

TEST_CASE("a switch needs more danger than the best move is worth") {
  CHECK(action_of<Reader>(threatened_by(41)) == BattleAction{1, Kind::switch_in});
  CHECK(switches(action_of<TrainerLv7>(threatened_by(41))));
  CHECK(!switches(action_of<Reader>(threatened_by(40))));
  CHECK(switches(action_of<ShippedReader>(threatened_by(40))));
  CHECK(!switches(action_of<ShippedReader>(threatened_by(39))));
}

TEST_CASE("a switch needs CanSwitch, freedom, and a better living creature of the same party") {
  Battle battle = threatened_by(100);
  CHECK(!switches(action_of<Reader::Without<CanSwitch>>(battle)));
  SECTION("trapped") { own(battle).trapped = true; }
  SECTION("fainted") { own(battle, 1).health = 0; }
  SECTION("another trainer's") { own(battle, 1).party_id = 1; }
  SECTION("no better") { own(battle, 1).moves = {hit(39)}; }
  CHECK(action_of<Reader>(battle).kind == Kind::move);
}

TEST_CASE("danger is any revealed move of a living foe, whatever its PP or target") {
  Battle battle = threatened_by(10);
  foe(battle).moves.push_back(hit(100, plain, MoveTarget::one_ally));
  foe(battle).moves[1].pp = 0;
  CHECK(share_of<Reader>(battle, switches) == 0);
  foe(battle).moves[1].revealed = true;
  CHECK(share_of<Reader>(battle, switches) == 1);

  battle.banks[1].creatures.push_back(in_slot(1, {foe(battle).moves[0]}));
  foe(battle).health = 0;
  CHECK(share_of<Reader>(battle, switches) == 0);
}

TEST_CASE("danger is a uniform draw without ReadOpponentMoves, or with nothing revealed") {
  Battle battle = threatened_by(250);
  CHECK(share_of<Trainer<SeePower, CanSwitch>>(battle, switches) == about(1 - 0.755));
  CHECK(share_of<TrainerLv6>(battle, switches) == about(1 - 0.755));
  foe(battle).moves[0].revealed = false;
  CHECK(share_of<Reader>(battle, switches) == about(1 - 0.755));
}

TEST_CASE("CanSwitch alone switches only when it has no move") {
  Battle battle = threatened_by(250);
  CHECK(share_of<Trainer<CanSwitch>>(battle, switches) == 0);
  own(battle).moves = {trick(MoveTarget::one_ally)};
  CHECK(share_of<Trainer<CanSwitch>>(battle, switches) == 1);
}

TEST_CASE("the cool-down passes a tenth, a quarter, a half, and then all") {
  Battle battle = threatened_by(100);
  for (const auto& [turns, share] :
       std::map<int, double>{{0, 0.1}, {1, 0.1}, {2, 0.25}, {3, 0.5}, {4, 1}}) {
    own(battle).last_sent_turn = battle.turn - turns;
    CHECK(share_of<ShippedReader>(battle, switches) == about(share));
    CHECK(share_of<Reader::With<SwitchCooldown>>(battle, switches) == about(share));
    CHECK(share_of<ShippedReader::With<SwitchCooldown>>(battle, switches) == about(share));
    CHECK(switches(action_of<Reader>(battle)));
  }
}

TEST_CASE("each bench creature has its own cool-down draw") {
  Battle battle = threatened_by(100);
  battle.banks[0].creatures.push_back(own(battle, 1));
  own(battle).last_sent_turn = battle.turn - 3;
  CHECK(share_of<ShippedReader>(battle, switches) == about(0.75));
}

TEST_CASE("the cool-down is skipped when every move scores 0, and for a replacement") {
  Battle battle = threatened_by(100);
  own(battle).last_sent_turn = battle.turn;
  own(battle, 1).moves = {hit(80, flame)};
  CHECK(bench_scores_of<ShippedReader>(battle).has(Kind::switch_in, 1));
  foe(battle).types = {shade};
  CHECK(share_of<TrainerLv7::With<ShippedRules>>(battle, switches) == 1);
}

TEST_CASE("a bench creature keeps its last_sent_turn, and struggles if it must") {
  Battle battle =
      battle_of({in_slot(0), benched({trick()}), benched({}), benched({trick(), hit(8)})});
  battle.turn = 5;
  own(battle, 1).last_sent_turn = -1;
  own(battle, 3).last_sent_turn = 4;

  const Scores published = bench_scores_of<TrainerLv1>(battle);
  CHECK(published.of(Kind::switch_in, 1) == Approx(fresh(5)));
  CHECK(published.of(Kind::switch_in, 2) == Approx(0.75625));
  CHECK(published.of(Kind::switch_in, 3) == Approx(0.85));

  const Scores shipped = bench_scores_of<ShippedReader>(battle);
  CHECK(shipped.of(Kind::switch_in, 1) == 0);
  CHECK(shipped.of(Kind::switch_in, 2) == Approx(0.7625));
  CHECK(shipped.of(Kind::switch_in, 3) == Approx(0.752));
}

TEST_CASE("every level names a replacement, with no danger test, or says that there is none") {
  Battle battle = battle_of({in_slot(0, {hit(250)}), benched({hit(10)}), benched({hit(20)})});
  own(battle).trapped = true;
  Generator generator;
  CHECK(TrainerLv1{}.request_switch(battle, {}, 0, generator)->index == 2);
  own(battle, 2).health = 0;
  CHECK(Wild{}.request_switch(battle, {}, 0, generator)->index == 1);
  own(battle, 1).health = 0;
  CHECK(Wild{}.request_switch(battle, {}, 0, generator).error().problem == Problem::no_option);
}

TEST_CASE("fleeing beats everything, unless the creature is trapped") {
  Battle battle = battle_of({in_slot(0)});
  own(battle).attack = 1'000'000'000;
  CHECK(action_of<Trainer<CanFlee>>(battle).kind == Kind::flee);
  CHECK(action_of<RoamingWild>(battle).kind == Kind::flee);
  own(battle).trapped = true;
  CHECK(action_of<RoamingWild>(battle).kind == Kind::move);
}

TEST_CASE("mega evolution joins any action but a switch or flight") {
  Battle battle = threatened_by(100);
  CHECK(!action_of<Trainer<CanMegaEvolve>>(battle).mega_evolves);
  own(battle).can_mega_evolve = true;
  CHECK(action_of<Trainer<CanMegaEvolve>>(battle).mega_evolves);
  CHECK(!action_of<TrainerLv3>(battle).mega_evolves);
  CHECK(action_of<TrainerLv7>(battle) == BattleAction{1, Kind::switch_in});
  CHECK(action_of<Trainer<CanMegaEvolve, CanFlee>>(battle) == BattleAction{0, Kind::flee});

  battle.banks[0].bags = {{{.kind = ItemKind::heal_fraction, .amount = 1}}};
  own(battle).health = 1;
  CHECK(action_of<TrainerLv7>(battle) == BattleAction{.kind = Kind::item, .mega_evolves = true});
}

} // namespace switching_test
