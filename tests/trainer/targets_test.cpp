#include "trainer/stage.hpp"

namespace targets_test {

using namespace stage;

bool on_second(const BattleAction& action) { return action.target == 1; }

Battle against_plain_and_leaf(MoveTarget target) {
  return battle_of({in_slot(0, {hit(80, flame, target)}), in_slot(1)},
                   {in_slot(0), in_slot(1, {}, {leaf})});
}

TEST_CASE("an aimed move takes the best foe with CanChooseTarget, and else a random one") {
  const Battle battle = against_plain_and_leaf(MoveTarget::one_other);
  CHECK(share_of<TrainerLv5>(battle, on_second) == 1);
  CHECK(share_of<TrainerLv4>(battle, on_second) == about(0.5));
  CHECK(share_of<Trainer<SeeEffectiveness, CanChooseTarget>>(battle, on_second) == 1);
  CHECK(share_of<Trainer<CanChooseTarget>>(battle, on_second) == about(0.5));
}

TEST_CASE("a random-target move is drawn even by a trainer that can choose") {
  CHECK(share_of<TrainerLv5>(against_plain_and_leaf(MoveTarget::random_foe), on_second) ==
        about(0.5));
}

TEST_CASE("a move with two targets is no likelier than an equal move with one") {
  Battle battle = against_plain_and_leaf(MoveTarget::one_other);
  own(battle).moves.push_back(trick());
  CHECK(share_of<Trainer<CanChooseTarget>>(
            battle, [](const auto& action) { return action.index == 0; }) == about(0.5));
}

TEST_CASE("a spread move scores the mean, and half of it when it would hurt an ally") {
  CHECK(scores_of<TrainerLv2>(against_plain_and_leaf(MoveTarget::near_foes)).move() ==
        Approx(0.765));

  Battle battle = against_plain_and_leaf(MoveTarget::near_others);
  CHECK(scores_of<TrainerLv2>(battle).move() == Approx(0.765 / 2));
  CHECK(scores_of<TrainerLv1>(battle).move() == Approx(0.76));

  own(battle).moves = {hit(80, plain, MoveTarget::near_others), trick(MoveTarget::near_others)};
  CHECK(scores_of<TrainerLv2>(battle).move(1) == Approx(0.85));
  own(battle, 1).types = {shade};
  CHECK(scores_of<TrainerLv2>(battle).move() == Approx(0.76));
}

TEST_CASE("a move meant for allies aims at allies, and with none is no option") {
  Battle battle = battle_of({in_slot(0, {trick(MoveTarget::one_ally)}), in_slot(1)});
  CHECK(action_of<Wild>(battle) == BattleAction{.kind = Kind::move, .target = 1});
  own(battle, 1).health = 0;
  CHECK(action_of<Wild>(battle).kind == Kind::none);

  own(battle).moves = {trick(MoveTarget::self_or_ally, Move::Modifier::healing)};
  CHECK(action_of<TrainerLv5>(battle) == BattleAction{.kind = Kind::move});
  own(battle, 1).health = 1;
  CHECK(share_of<TrainerLv5>(battle, on_second) == 1);
}

TEST_CASE("in triples the far corner is out of reach of near moves") {
  using enum MoveTarget;
  Battle battle = battle_of({in_slot(0, {hit(80, flame), hit(80, flame, one_other_far),
                                         hit(80, flame, near_foes), hit(80, flame, all_foes),
                                         hit(80, flame, near_others), hit(80, flame, all_others)}),
                             in_slot(2)},
                            {in_slot(0), in_slot(1), in_slot(2, {}, {leaf})});
  const Scores scores = scores_of<TrainerLv5>(battle);
  CHECK(scores.move(0) == Approx(0.76));
  CHECK(scores.move(1) == Approx(0.77));
  CHECK(scores.move(2) == Approx(0.76));
  CHECK(scores.move(3) == Approx(2.29 / 3));
  CHECK(scores.move(4) == Approx(0.76));
  CHECK(scores.move(5) == Approx(2.29 / 6));

  foe(battle, 0).health = foe(battle, 1).health = own(battle, 1).health = 0;
  own(battle).moves = {hit(80)};
  CHECK(action_of<TrainerLv5>(battle).kind == Kind::none);
}

TEST_CASE("each of two trainers on a bank orders only its own party, and spares the other's") {
  Battle battle = against_plain_and_leaf(MoveTarget::near_others);
  own(battle, 1).party_id = 1;
  REQUIRE(orders_of<TrainerLv2>(battle).size() == 1);
  CHECK(orders_of<TrainerLv2>(battle, 0, {0, 1})[0].user == 1);
  CHECK(scores_of<TrainerLv2>(battle).move() == Approx(0.765 / 2));
  CHECK(orders_of<TrainerLv2>(battle, 0, {1, 0})[0].target_bank == 0);
}

TEST_CASE("a forced action skips scoring and mega evolution") {
  Battle battle = battle_of({in_slot(0)});
  own(battle).forced = own(battle).can_mega_evolve = true;
  CHECK(action_of<TrainerLv7>(battle) == BattleAction{.kind = Kind::forced});
  CHECK(scores_of<TrainerLv7>(battle).best.empty());
}

TEST_CASE("a question that makes no sense gets an error") {
  Generator generator;
  Battle battle = battle_of({in_slot(0), benched()});
  CHECK(Wild{}.trigger(battle, {.bank = 2}, generator).error().number == 2);
  for (const std::size_t who : {1U, 2U}) {
    CHECK(Wild{}.request_switch(battle, {}, who, generator).error().problem == Problem::bad_input);
  }
  CHECK(Wild{}.request_switch(battle, {0, 1}, 0, generator).error().problem == Problem::bad_input);

  battle.banks[1].creatures.resize(256, benched());
  CHECK(Wild{}.trigger(battle, {}, generator));
  battle.banks[1].creatures.push_back(benched());
  CHECK(Wild{}.trigger(battle, {}, generator).error().problem == Problem::over_limit);

  battle.banks[1].creatures.assign(6, in_slot(0));
  CHECK(Wild{}.trigger(battle, {}, generator));
  battle.banks[1].creatures.push_back(in_slot(6));
  CHECK(Wild{}.trigger(battle, {}, generator).error().problem == Problem::over_limit);
}

} // namespace targets_test
