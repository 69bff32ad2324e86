// The example games, with their AIs looking ahead.
#include "games/common/profile.hpp"
#include "games/duel/game.hpp"
#include "games/dungeon/forward_model.hpp"
#include "games/dungeon/muster.hpp"
#include "games/shooter/commander.hpp"
#include "games/shooter/muster.hpp"
#include "games/shooter/script.hpp"
#include "support/catch.hpp"

#include <wits/profile/read.hpp>

#include <algorithm>

namespace games_test {

using wits::Generator;

template <class Minds>
Minds with(const std::string& profile) {
  Minds minds;
  const auto text = [&](const auto& /*path*/) { return std::optional{"version = 1\n" + profile}; };
  common::apply(wits::read_profile("test.toml", text), minds);
  return minds;
}

TEST_CASE("a duellist's choice depends on nothing that it has not seen") {
  const duel::Format format = GENERATE(duel::singles, duel::tag_team);
  const duel::Player seer = duel::player_of(with<duel::Mind>("level = 11\nLookAheadSteps = 256"));
  const duel::Player plain = duel::player_of(with<duel::Mind>("level = 11"));
  int overruled = 0;
  Generator secrets{9};
  duel::Player checked = seer;
  checked.trigger = [&](const duel::Battle& battle, wits::BattleParty party, Generator& generator) {
    duel::Battle other = battle;
    const duel::Battle donor = duel::random_battle(format, secrets);
    for (duel::Creature& foe : other.side(1 - party.bank).creatures) {
      const duel::Creature& given = donor.sides[0].creatures[secrets.below(6)];
      if (foe.last_sent_turn < 0) {
        foe.species = given.species;
        foe.health = given.health;
      }
      for (std::size_t index = 0; index < foe.moves.size(); ++index) {
        foe.moves[index] = foe.moves[index].was_seen ? foe.moves[index] : given.moves[index];
      }
      foe.turns_asleep += 1;
    }
    Generator same = generator;
    Generator alone = generator;
    const auto orders = seer.trigger(battle, party, generator);
    CHECK(std::ranges::equal(*orders, *seer.trigger(other, party, same)));
    overruled += std::ranges::equal(*orders, *plain.trigger(battle, party, alone)) ? 0 : 1;
    return orders;
  };
  duel::play({checked, plain}, format, 1);
  duel::play({plain, checked}, format, 2);
  CHECK(overruled > 0);
}

TEST_CASE("a side of the dungeon that looks ahead plays another fight, and hides its rollouts") {
  struct Rounds : dungeon::Watcher {
    int last = 0;
    void round_begins(const dungeon::World& /*world*/, int round) override {
      CHECK(round == ++last);
    }
  } rounds;
  const common::TileMap map = dungeon::built_in_crypt();
  const auto seers = with<dungeon::Minds>("LookAheadSteps = 64");
  CHECK(dungeon::play(map, 1, {seers, {}}, &rounds).hash != dungeon::play(map, 1).hash);
  CHECK(rounds.last > 2);
}

using namespace shooter;

TEST_CASE("a soldier's choice depends neither on hidden foes nor on the real dice") {
  const auto seers = with<Minds>("LookAheadSteps = 96");
  Spectator nobody;
  Commander commander;
  int hidden = 0;
  int overruled = 0;
  Game game = muster({}, 2);
  Board board = board_of(game.ground);
  for (game.begin(nobody); !game.winner && game.round < 7;) {
    Game other = game;
    other.dice.state += 1;
    for (Soldier& soldier : other.soldiers) {
      if (soldier.team == game.side) {
        soldier.is_spotted = !soldier.is_spotted;
        soldier.spotted_at = Cell{1, 1};
      } else if (!soldier.is_spotted && soldier.is_alive()) {
        ++hidden;
        soldier.corner = game.ground.objective.corner;
        soldier.ammunition = 0;
        soldier.is_watching = !soldier.is_watching;
      }
    }
    const auto order_in = [&](const Minds& minds, const Game& known) {
      Generator generator{static_cast<std::uint64_t>(game.orders)};
      const Order order = commander.order(minds, {known, board}, generator);
      return std::tuple{order.route, order.action, order.target, order.aim};
    };
    Order order = scripted_order(game, board);
    if (game.side == 0) {
      std::tie(order.route, order.action, order.target, order.aim) = order_in(seers, game);
      REQUIRE((order_in(seers, game) == order_in(seers, other)));
      overruled += order_in(seers, game) == order_in({}, game) ? 0 : 1;
    }
    game.carry_out(order, nobody);
    update(board, game.ground, order);
  }
  CHECK((hidden > 20 && overruled > 0));
}

/// One soldier a side, on open ground with these crates. It is red's turn.
Game one_on_one(const Soldier& red, const Soldier& blue, const std::vector<Cell>& crates) {
  Game game{};
  game.ground.columns = game.ground.rows = 14;
  game.ground.objective = {{12, 12}, 1};
  for (const Cell cell : crates) {
    game.ground.set(cell, Tile::crate);
  }
  game.soldiers.fill({.name = "Bo", .health = 0});
  game.soldiers[0] = red;
  game.soldiers[5] = blue;
  Spectator nobody;
  game.begin(nobody);
  return game;
}

/// What red's soldier does in its turn.
std::vector<Action> turn_of(Game& game, const std::string& profile, std::uint64_t seed) {
  const auto minds = with<Minds>("ActionBuff = 0\nSkillLastUse = 0\n" + profile);
  Spectator nobody;
  Commander commander;
  const Board board = board_of(game.ground);
  Generator generator{seed};
  std::vector<Action> actions;
  while (game.side == 0 && !game.winner) {
    const Order order = commander.order(minds, {game, board}, generator);
    actions.push_back(order.action);
    game.carry_out(order, nobody);
  }
  return actions;
}

const std::string looks_ahead = "LookAheadSteps = 256";

TEST_CASE("with no weight for it, a soldier reloads and then shoots") {
  const std::uint64_t seed = GENERATE(1U, 2U, 3U);
  const Game start = one_on_one({.corner = {2, 2}, .ammunition = 0, .grenades = 0},
                                {.team = 1, .corner = {10, 2}, .health = 3}, {{3, 4}});
  const std::vector wanted{Action::reload, Action::shoot};
  Game game = start;
  CHECK(turn_of(game, looks_ahead, seed) == wanted);
  game = start;
  CHECK(turn_of(game, "", seed) != wanted);
}

TEST_CASE("with no weight for it, a soldier pushes a foe off the objective") {
  const std::uint64_t seed = GENERATE(1U, 2U, 3U);
  Game start = one_on_one({.corner = {4, 6}, .grenades = 0}, {.team = 1, .corner = {6, 6}}, {});
  start.ground.objective = {{6, 6}, 1};
  start.points = {0, points_to_win - 1};
  Game game = start;
  turn_of(game, looks_ahead, seed);
  CHECK((!game.winner && game.soldiers[5].corner != Cell{6, 6}));
  game = start;
  turn_of(game, "", seed);
  CHECK(game.winner == 1);
}

TEST_CASE("with no weight for it, a soldier pushes a foe out of cover for its comrades") {
  const std::uint64_t seed = GENERATE(1U, 2U, 3U);
  // The comrades are penned in by pits, with the wall's cover between them and the foe.
  Game game = one_on_one({.corner = {8, 5}, .ammunition = 0, .grenades = 0},
                         {.team = 1, .corner = {8, 6}}, {});
  game.ground.set({7, 6}, Tile::wall);
  for (int index = 0; index < 3 * 14; ++index) {
    game.ground.set({3 + index % 3 / 2, index / 3}, Tile::pit);
  }
  for (const std::size_t comrade : {1U, 2U, 3U}) {
    game.soldiers[comrade] = {
        .corner = {2, 8 + static_cast<int>(comrade)}, .grenades = 0, .action_points = 1};
  }
  CHECK(turn_of(game, looks_ahead, seed).front() == Action::push);
}

} // namespace games_test
