// Turns that level 10 must not waste. Each scene is shown with one thing changed, where the same
// move is right.
#include "trainer/contest.hpp"

namespace sound_play_test {

using namespace contest;
using Ai = TrainerLv10;

Game doubles_of(std::vector<Move> first, std::vector<Move> second) {
  return game_of({in_slot(0, std::move(first)), in_slot(1, std::move(second))},
                 {in_slot(0, {attack(20)}), in_slot(1, {attack(20)}), unseen(), unseen()});
}

TEST_CASE("a creature that is locked into a useless move leaves, unless it is about to fall") {
  const int foes_force = GENERATE(0, 5, 40);
  Game game = game_of({in_slot(0, {attack(80)}), benched({attack(15, "ember", flame)})},
                      {in_slot(0, {status_move("whet"), attack(foes_force)}, {shade})});
  game.turn = 5;
  own(game).last_sent_turn = GENERATE(0, 4);
  CHECK(choice_in<Ai>(game) == "switch");
  CHECK(choice_in<TrainerLv11>(game) == "switch");
  own(game).health = 1;
  foe(game).moves[1].power = 40;
  CHECK(choice_in<Ai>(game) == "attack");
}

TEST_CASE("a stalemate is left to a creature that can end it") {
  Game game = game_of({in_slot(0, {attack(2)}), benched({attack(60)})}, {in_slot(0, {attack(2)})});
  CHECK(choice_in<Ai>(game) == "switch");
  own(game, 1).moves = {attack(2)};
  CHECK(choice_in<Ai>(game) == "attack");
}

TEST_CASE("nobody heals only to lose as much again") {
  Game game = game_of({named("quick", in_slot(0, {attack(12), status_move("mend")}), 40)},
                      {in_slot(0, {attack(GENERATE(42, 48, 55))})});
  CHECK(choice_in<Ai>(game) == "attack");
  foe(game).moves[0].power = 20;
  CHECK(choice_in<Ai>(game) == "mend");
}

TEST_CASE("nobody sets up who will not live to attack") {
  Game game = game_of({named("slow", in_slot(0, {attack(20), status_move("whet")}))},
                      {in_slot(0, {attack(55)}), unseen()});
  game.effects["whet"].worth = GENERATE(0.2F, 2.F);
  CHECK(choice_in<Ai>(game) == "attack");
  own(game).name = "quick";
  CHECK(choice_in<Ai>(game) == "whet");
}

TEST_CASE("a move that must charge is chosen only by a creature that will live to fire it") {
  Game game = game_of({named("quick", in_slot(0, {attack(90, "beam"), attack(60, "wild")}), 20)},
                      {named("", in_slot(0, {attack(50)}), 45)});
  CHECK(choice_in<Ai>(game) == "wild");
  own(game).moves[1].power = 5;
  CHECK(choice_in<Ai>(game) == "wild");
  own(game).health = 70;
  CHECK(choice_in<Ai>(game) == "beam");
  own(game).name = "slow";
  CHECK(choice_in<Ai>(game) == "wild");
}

TEST_CASE("nobody counts on a hit that a partner cannot deliver this turn") {
  Game game = doubles_of({attack(60)}, {attack(30)});
  own(game, 1).name = "quick";
  foe(game).health = 10;
  const auto targets = [&] {
    const BattleOrders orders = orders_in<Ai>(game);
    return std::pair<int, int>{orders[0].target, orders[1].target};
  };
  own(game).moves[0].target = MoveTarget::near_foes;
  CHECK(targets() == std::pair{0, 1});
  SECTION("it sleeps") { own(game).status = Ailment::sleep; }
  SECTION("it must charge") { own(game).moves[0].name = "beam"; }
  SECTION("it falls first") { own(game) = named("slow", own(game), 5); }
  CHECK(targets() == std::pair{0, 0});
}

TEST_CASE("partners do not lay one hazard twice, whatever it is worth") {
  const Move snare = status_move("snare", GENERATE(MoveTarget::all_foes, MoveTarget::self));
  Game game = doubles_of({attack(20), snare}, {attack(20), snare});
  const float worth = GENERATE(1.25F, 2.F, 9.F);
  game.effects["snare"] =
      GENERATE(true, false) ? MoveConsequences{.worth = worth} : MoveConsequences{.hazard = worth};
  CHECK(choice_in<Ai>(game, 0) == "snare");
  CHECK(choice_in<Ai>(game, 1) == "attack");

  game.effects["snare"].exclusive_group = 1;
  game.effects["net"] = game.effects["snare"];
  game.effects["net"].exclusive_group = 2;
  own(game, 1).moves[1].name = "net";
  CHECK(choice_in<Ai>(game, 1) == "net");
}

TEST_CASE("partners do not give one foe a status twice") {
  const std::vector moves{attack(10), status_move("lull", MoveTarget::one_foe)};
  Game game = doubles_of(moves, moves);
  foe(game).moves[0].power = 40;
  const BattleOrders orders = orders_in<Ai>(game);
  CHECK(choice_in<Ai>(game, 1) == "lull");
  CHECK(orders[0].target != orders[1].target);
}

TEST_CASE("only a partner who attacks is assisted, whichever of them chooses first") {
  const std::size_t helper = GENERATE(0U, 1U);
  Game game = doubles_of({status_move("guard")}, {status_move("guard")});
  own(game, helper).moves = {attack(12), status_move("assist", MoveTarget::one_ally)};
  CHECK(choice_in<Ai>(game, helper) == "attack");
  Creature& partner = own(game, 1 - helper);
  partner.moves = {attack(70)};
  CHECK(choice_in<Ai>(game, helper) == "assist");
  partner.status = Ailment::sleep;
  CHECK(choice_in<Ai>(game, helper) == "attack");

  partner.status = Ailment::none;
  partner.moves.push_back(status_move("guard"));
  game.effects["guard"].worth = 5;
  CHECK((choice_in<Ai>(game, helper) == "assist") == (choice_in<Ai>(game, 1 - helper) == "attack"));
}

TEST_CASE("level 10 estimates the present match-up once for its moves, switches and items") {
  struct Counted : Game {
    mutable int on_the_user = 0;

    float expected_damage(const Creature& user, const Move& move, const Creature& target) const {
      on_the_user += &target == creatures(0).data() ? 1 : 0;
      return Game::expected_damage(user, move, target);
    }
  };
  Counted game{
      game_of({named("", in_slot(0, {attack(10)}), 50), benched()}, {in_slot(0, {attack(20)})})};
  game.banks[0].bags = {{{.kind = ItemKind::heal_hp, .amount = 50}}};
  Generator generator;
  REQUIRE(Ai{}.decide(game, {}, 0, generator));
  CHECK(game.on_the_user == 1);
}

} // namespace sound_play_test
