// Levels 8 to 11 with several creatures a side, and against a player who swaps in every turn.
#include "trainer/contest.hpp"

namespace team_test {

using namespace contest;

/// Its moves that are named "heal" restore their power to whomever they reach.
struct PartyGame : Game {
  [[nodiscard]] MoveConsequences consequences(const Creature& user, const Move& move,
                                              const Creature& target) const {
    if (move.name != "heal") {
      return Game::consequences(user, move, target);
    }
    const CreatureChange change{.health = static_cast<float>(move.power) / 100};
    return &user == &target ? MoveConsequences{.user = change} : MoveConsequences{.target = change};
  }
  static bool are_near(BattlePlace /*one*/, BattlePlace /*other*/) { return true; }
  static int priority(const Creature& /*user*/, const Move& move) {
    return move.name == "guard" ? 1 : 0;
  }
};

Move heal(int power, MoveTarget target) {
  Move move = status_move("heal", target);
  move.power = power;
  return move;
}

Move sweep(int power) {
  Move move = attack(power, "sweep");
  move.target = MoveTarget::all_foes;
  return move;
}

/// All but the first creature only attack, for 16.
PartyGame party_of(std::vector<Move> moves, int size = 3) {
  PartyGame game{game_of({}, {})};
  for (int slot = 0; slot < size; ++slot) {
    for (auto& bank : game.banks) {
      bank.creatures.push_back(in_slot(slot, {attack(16)}));
    }
  }
  own(game).moves = std::move(moves);
  return game;
}

BattleOrders orders_at(int level, const PartyGame& game, std::uint64_t seed = 1) {
  BattleOrders orders;
  for_each_ladder_level([&]<class Ai>(int its_level, std::type_identity<Ai>) {
    if (Generator generator{seed}; its_level == level) {
      orders = *Ai{}.trigger(game, {}, generator);
    }
  });
  return orders;
}

TEST_CASE("a spread attack counts for all whom it reaches") {
  const int level = GENERATE(8, 9, 10, 11);
  PartyGame game = party_of({attack(16), sweep(12)}, GENERATE(2, 3));
  game.banks[1].creatures.resize(game.creatures(1).size() + GENERATE(0U, 4U), unseen());
  CHECK(orders_at(level, game)[0].index == 1);
  own(game).moves[1].power = 5;
  CHECK(orders_at(level, game)[0].index == 0);
}

TEST_CASE("a spread heal counts for all whom it reaches") {
  const int level = GENERATE(8, 9, 10, 11);
  PartyGame game =
      party_of({attack(16), heal(30, MoveTarget::self_or_ally), heal(22, MoveTarget::own_bank)});
  CHECK(orders_at(level, game)[0].index == 0);
  own(game, 1).health = 60;
  CHECK(orders_at(level, game)[0].index == 1);
  own(game).health = own(game, 2).health = 60;
  CHECK(orders_at(level, game)[0].index == 2);
}

TEST_CASE("the formulas sum a spread move with no other policy") {
  PartyGame game = party_of({attack(16), sweep(15)});
  Generator generator;
  Scores scores;
  REQUIRE(Trainer<SeeDamage>{}.decide(game, {}, 0, generator, scores));
  CHECK(scores.move(1) == Approx(3 * (0.15 + 0.04 * 0.15 / 1.15)));

  own(game).moves = {heal(30, MoveTarget::one_ally), heal(28, MoveTarget::own_bank)};
  own(game, 1).health = own(game, 2).health = 20;
  CHECK(TrainerLv10::Without<FightAsTeam>{}.decide(game, {}, 0, generator)->index == 1);
}

TEST_CASE("a partner who is about to fall is healed, though an attack would do more") {
  const int level = GENERATE(8, 9, 10, 11);
  PartyGame game = party_of({attack(30), heal(25, MoveTarget::self_or_ally)}, 2);
  own(game, 1).health = 70;
  CHECK(orders_at(level, game)[0].index == 0);
  own(game, 1).health = 12;
  const BattleAction action = orders_at(level, game)[0];
  CHECK(action.index == 1);
  CHECK(action.target == 1);
}

TEST_CASE("the foe that is about to fell a partner is the one that is stopped") {
  const int level = GENERATE(8, 9, 10, 11);
  PartyGame game = party_of({attack(16)}, 2);
  const auto hunter = static_cast<std::size_t>(GENERATE(0, 1));
  own(game, 1).types = {leaf};
  own(game, 1).health = 20;
  own(game, 1).moves = {status_move("whet")};
  foe(game).health = foe(game, 1).health = 10;
  foe(game, hunter).moves = {attack(12, "ember", flame)};
  foe(game, 1 - hunter).moves = {attack(18)};
  CHECK(orders_at(level, game)[0].target == hunter);
}

TEST_CASE("partners focus their fire, on the foe that is soonest out of the fight") {
  const int level = GENERATE(8, 9, 10, 11);
  PartyGame game = party_of({attack(16)});
  const auto focus = [&](std::uint64_t seed) {
    const BattleOrders orders = orders_at(level, game, seed);
    CHECK(orders[1].target == orders[0].target);
    CHECK(orders[2].target == orders[0].target);
    return orders[0].target;
  };
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    focus(seed);
  }
  foe(game, 1).health = 70;
  CHECK(focus(0) == 1);
  foe(game, 2).moves = {attack(40)};
  CHECK(focus(0) == 2);
}

TEST_CASE("a foe with 1 HP is finished off, however hard the blow that this wastes") {
  const int level = GENERATE(8, 9, 10, 11);
  const int force = GENERATE(16, 45, 60);
  PartyGame game = party_of({attack(force)}, 2);
  own(game, 1).moves = {attack(force)};
  foe(game, 1).health = 1;
  const BattleOrders orders = orders_at(level, game);
  CHECK(orders[0].target + orders[1].target == 1);
}

TEST_CASE("nobody heals, sets up or uses an item when one blow would end the battle") {
  const int level = GENERATE(8, 9, 10, 11);
  PartyGame game =
      party_of({attack(16), heal(60, MoveTarget::own_bank), status_move("whet")}, GENERATE(1, 3));
  for (Creature& creature : game.banks[0].creatures) {
    creature.health = 8;
  }
  own(game).name = "quick";
  game.banks[0].bags = {{{.kind = ItemKind::heal_fraction, .amount = 1}}};
  game.banks[1].creatures.resize(1);
  const auto strikes = [&] {
    const BattleAction action = orders_at(level, game)[0];
    return action.kind == Kind::move && action.index == 0;
  };
  CHECK(!strikes());
  foe(game).health = 15;
  CHECK(strikes());
}

TEST_CASE("a senseless number on one foe leaves the others' scores of use") {
  const int level = GENERATE(8, 9, 10, 11);
  PartyGame game = party_of({attack(5), attack(30)});
  foe(game).moves = {attack(20, "ember", flame)};
  own(game, 1).types = {leaf};
  game.chart[flame][leaf] = GENERATE(infinity, NAN, -1.F);
  CHECK(orders_at(level, game)[0].index == 1);
}

TEST_CASE("a lone creature does not heal only to lose as much again") {
  const int level = GENERATE(8, 9, 10, 11);
  PartyGame game = party_of({attack(16), heal(35, MoveTarget::self)}, 2);
  game.banks[0].creatures.resize(1);
  own(game).health = 30;
  CHECK(orders_at(level, game)[0].index == 0);
  own(game).moves[1].power = 70;
  CHECK(orders_at(level, game)[0].index == 1);
}

TEST_CASE("level 11 protects the creature that the foes will aim at, while its partner strikes") {
  PartyGame game = party_of({attack(30), status_move("guard")}, 2);
  CHECK(orders_at(11, game)[0].index == 0);
  own(game) = named("slow", own(game), 10);
  CHECK(orders_at(11, game)[0].index == 1);
  own(game, 1).status = Ailment::sleep;
  CHECK(orders_at(11, game)[0].index == 0);
}

TEST_CASE("level 11 knocks out the foe that has yet to move") {
  PartyGame game = party_of({attack(30)}, 2);
  own(game, 1).moves = {status_move("whet")};
  const auto slow = static_cast<std::size_t>(GENERATE(0, 1));
  foe(game, slow) = named("slow", foe(game, slow), 20);
  foe(game, 1 - slow) = named("quick", foe(game, 1 - slow), 20);
  CHECK(orders_at(11, game)[0].target == slow);
}

TEST_CASE("a player who swaps in every turn, to one who is immune, is hit all the same") {
  const int level = GENERATE(8, 9, 10, 11);
  const auto cycle = static_cast<std::size_t>(GENERATE(2, 3));
  const bool has_bench = GENERATE(false, true);
  PartyGame game{game_of({in_slot(0, {})}, {})};
  game.chart = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
  for (int type = 0; type < static_cast<int>(cycle); ++type) {
    own(game).moves.push_back(attack(50, "attack", type));
    game.banks[1].creatures.push_back(in_slot(type == 0 ? 0 : -1, {attack(35, "", -1)}, {type}));
  }
  if (has_bench) { // Each can hurt only one foe, and so is tempted to switch in answer.
    game.banks[0].creatures.push_back(benched({own(game).moves.back()}));
    own(game).moves.pop_back();
  }

  int landed = 0;
  for (std::size_t in = 0; game.turn <= 30; ++game.turn) {
    const BattleAction action = orders_at(level, game, static_cast<std::uint64_t>(game.turn))[0];
    foe(game, in).slot = -1;
    in = (in + 1) % cycle;
    foe(game, in).slot = 0;
    foe(game, in).last_sent_turn = game.turn;
    if (action.kind == Kind::switch_in) {
      own(game, action.user).slot = -1;
      own(game, action.index).slot = 0;
      own(game, action.index).last_sent_turn = game.turn;
    } else {
      landed +=
          game.effectiveness(own(game, action.user).moves[action.index], foe(game, in)) > 0 ? 1 : 0;
    }
  }
  CHECK(landed >= 7);
}

TEST_CASE("one swap changes no choice") {
  PartyGame game{game_of({in_slot(0, {attack(50), attack(30, "ember", flame)})},
                         {in_slot(0, {attack(20)}), benched({attack(20)}, {shade})})};
  game.turn = 5;
  foe(game).last_sent_turn = 4;
  int embers = 0;
  for (const int sent : {2, 3}) {
    foe(game, 1).last_sent_turn = sent;
    CHECK(embers == 0);
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
      embers += static_cast<int>(orders_at(10, game, seed)[0].index);
    }
  }
  CHECK(embers == Approx(40).margin(10));
}

} // namespace team_test
