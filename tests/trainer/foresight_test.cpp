// What each capability of level 11 sees that level 10 does not.
#include "trainer/contest.hpp"

namespace foresight_test {

using namespace contest;

TEST_CASE("a foe that can set up is not given the time") {
  Game game = game_of({named("slow", in_slot(0, {attack(26)})), benched({attack(55)})},
                      {in_slot(0, {attack(14), status_move("whet")})});
  CHECK(choice_in<TrainerLv10>(game) == "attack");
  CHECK(choice_in<TrainerLv11>(game) == "switch");
  foe(game).moves[1].revealed = false;
  CHECK(choice_in<TrainerLv11>(game) == "attack");
}

TEST_CASE("set-up is answered by a status, with no other capability of level 11") {
  using Ai = Trainer<SeeKnockOuts, SeeSpeed, SeeConsequences, ForeseeSetUp>;
  Game game =
      game_of({named("slow", in_slot(0, {attack(21), status_move("sap", MoveTarget::one_foe)}))},
              {in_slot(0, {attack(10), status_move("whet")})});
  game.effects["sap"] = {.target = {.attack = 0.75F}};
  game.effects["whet"].user.attack = 2.5F;
  const auto lead_of_sap = [&] {
    Generator generator;
    Scores scores;
    REQUIRE(Ai{}.decide(game, {}, 0, generator, scores));
    return scores.move(1);
  };
  const float against_set_up = lead_of_sap();
  foe(game).moves.pop_back();
  CHECK(against_set_up > 1.5F * lead_of_sap());
}

TEST_CASE("a harmless foe is set up on, if another is to come") {
  Game game = game_of({in_slot(0, {attack(40), status_move("whet")})},
                      {named("", in_slot(0, {attack(3)}), 20), unseen()});
  CHECK(choice_in<TrainerLv10>(game) == "attack");
  CHECK(choice_in<TrainerLv11>(game) == "whet");
  foe(game, 1).health = 0;
  CHECK(choice_in<TrainerLv11>(game) == "attack");
}

TEST_CASE("a hazard is laid for the switches to come, and cleared for one's own") {
  Game game = game_of({named("quick", in_slot(0, {attack(30), status_move("snare")}))},
                      {in_slot(0, {attack(30)}), unseen(), unseen(), unseen(), unseen()});
  game.effects["snare"] = {.hazard = 0.125F};
  if (GENERATE(true, false)) {
    game.effects["snare"] = {.own_hazard = -0.15F};
    game.banks[0].creatures.resize(5, benched({attack(1)}));
  }
  CHECK(choice_in<TrainerLv10>(game) == "attack");
  CHECK(choice_in<TrainerLv11>(game) == "snare");
  game.banks[0].creatures.resize(1);
  game.banks[1].creatures.resize(1);
  CHECK(choice_in<TrainerLv11>(game) == "attack");
}

TEST_CASE("a foe that must leave is met with the move that hits its likely relief") {
  Game game = game_of({named("quick", in_slot(0, {attack(130), attack(115, "ember", flame)}))},
                      {in_slot(0, {attack(30)}), named("quick", benched({attack(90)}, {shade}))});
  own(game).name = "";
  foe(game).name = "slow";
  CHECK(choice_in<TrainerLv10>(game) == "attack");
  CHECK(choice_in<TrainerLv11>(game) == "ember");
  SECTION("but its bench is not read before it is seen") { foe(game, 1).last_sent_turn = -1; }
  SECTION("but not if it is trapped") { foe(game).trapped = true; }
  CHECK(choice_in<TrainerLv11>(game) == "attack");
}

TEST_CASE("the one answer to a known threat is not sent in to fall") {
  Game game = game_of(
      {named("", in_slot(0), 0), benched({attack(48, "ember", flame)}), benched({attack(40)})},
      {named("quick", in_slot(0, {attack(70)})), benched({attack(20)}, {shade})});
  const auto replacement = [&](const auto& ai) {
    Generator generator;
    return ai.request_switch(game, {}, 0, generator)->index;
  };
  CHECK(replacement(TrainerLv10{}) == 1);
  CHECK(replacement(TrainerLv11{}) == 2);
  foe(game, 1).last_sent_turn = -1;
  CHECK(replacement(TrainerLv11{}) == 1);
}

TEST_CASE("a hopeless match-up is left even straight after coming in") {
  Game game = game_of({in_slot(0, {attack(10)}, {leaf}), benched({attack(120)})},
                      {in_slot(0, {attack(30, "ember", flame)})});
  game.turn = 5;
  own(game).last_sent_turn = 4;
  CHECK(choice_in<TrainerLv10>(game) == "attack");
  CHECK(choice_in<TrainerLv11>(game) == "switch");
}

TEST_CASE("a move that switches its user out is valued by who would come") {
  Game game = game_of({named("slow", in_slot(0, {attack(25), attack(20, "turn")})),
                       named("quick", benched({attack(120)}))},
                      {in_slot(0, {attack(40)})});
  own(game).trapped = true;
  CHECK(choice_in<TrainerLv10>(game) == "attack");
  CHECK(choice_in<TrainerLv11>(game) == "turn");
  own(game, 1).health = 0;
  CHECK(choice_in<TrainerLv11>(game) == "attack");
}

TEST_CASE("a change of form is kept until it decides a race, and made by one partner only") {
  Game game = game_of({in_slot(0, {attack(40)}), benched({attack(1)})}, {in_slot(0, {attack(2)})});
  game.form = in_slot(0, {attack(40)}, {shade});
  CHECK_FALSE(orders_in<TrainerLv11>(game)[0].mega_evolves);
  foe(game).moves[0].power = 60;
  CHECK(orders_in<TrainerLv11>(game)[0].mega_evolves);
  CHECK_FALSE(orders_in<TrainerLv10>(game)[0].mega_evolves);

  own(game, 1) = in_slot(1, {attack(40)});
  const BattleOrders orders = orders_in<TrainerLv11>(game);
  CHECK(orders[0].mega_evolves != orders[1].mega_evolves);
}

} // namespace foresight_test
