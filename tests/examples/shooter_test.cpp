#include "games/shooter/commander.hpp"
#include "games/shooter/muster.hpp"
#include "games/shooter/play.hpp"
#include "games/shooter/script.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <set>

namespace shooter_test {

using namespace shooter;

struct Tally : Spectator {
  std::array<std::set<Action>, 2> actions;
  std::array<int, 2> reactions{};
  int points = 0;

  void acts(const Soldier& soldier, Action action) override {
    actions[static_cast<std::size_t>(soldier.team)].insert(action);
  }
  void reacts(const Soldier& watcher) override {
    ++reactions[static_cast<std::size_t>(watcher.team)];
  }
  void scores(const Game& /*game*/) override { ++points; }
};

/// Ash of red is at (2, 2) and Ash of blue at (6, 2), on open ground. The others have fallen.
Game duel_on(const std::vector<std::pair<Cell, Tile>>& tiles) {
  Game game{};
  game.ground.columns = game.ground.rows = 12;
  game.ground.objective = {{10, 10}, 2};
  for (const auto& [cell, tile] : tiles) {
    game.ground.set(cell, tile);
  }
  game.soldiers.fill({.name = "Bo", .health = 0});
  game.soldiers[0] = {.name = "Ash", .corner = {2, 2}};
  game.soldiers[5] = {.name = "Ash", .team = 1, .corner = {6, 2}};
  Spectator nobody;
  game.begin(nobody);
  return game;
}

TEST_CASE("no order of a shooter is illegal, on any map, and both sides use what they have") {
  std::vector<std::optional<Ground>> grounds(6);
  for (const auto& file : support::files_in(support::maps_folder(), ".map")) {
    grounds.emplace_back(ground_from(common::load_map(file)));
  }
  const Minds minds;
  Tally tally;
  for (std::uint64_t seed = 0; const auto& ground : grounds) {
    CAPTURE(seed);
    CHECK(play(ground, {&minds, nullptr}, ++seed, tally).turns > 10);
    Spectator nobody;
    CHECK(play(ground, {&minds, &minds}, seed, nobody).hash ==
          play(ground, {&minds, &minds}, seed, nobody).hash);
  }
  CHECK(tally.actions[0] == std::set{Action::shoot, Action::throw_grenade, Action::push,
                                     Action::watch, Action::reload});
  CHECK(tally.actions[1] ==
        std::set{Action::shoot, Action::throw_grenade, Action::watch, Action::reload});
  CHECK((tally.reactions[0] > 0 && tally.reactions[1] > 0 && tally.points > 0));
}

TEST_CASE("the shooter refuses an illegal order, and nothing changes") {
  Game game = duel_on({{{2, 3}, Tile::crate}, {{4, 1}, Tile::wall}, {{3, 0}, Tile::wall}});
  game.soldiers[1] = {.name = "Bo", .corner = {1, 2}, .action_points = 2};
  const auto objection = [&](const Order& order) { return std::string{game.objection_to(order)}; };
  CHECK(objection({0, {{3, 2}}, Action::shoot, 5}).empty());
  CHECK(objection({5}) == "the soldier cannot act now");
  CHECK(objection({0, {{2, 3}}}) == "the route has a step that cannot be taken");
  CHECK(objection({0, {{3, 3}}}) == "the route has a step that cannot be taken");
  CHECK(objection({0, {{4, 2}}}) == "the route has a step that cannot be taken");
  CHECK(objection({0, {{1, 2}}}) == "the route ends on a comrade");
  CHECK(objection({0, {{3, 2}, {4, 2}, {5, 2}, {6, 2}, {7, 2}}}) == "the route goes through a foe");
  CHECK(objection({0, {{3, 2}, {4, 2}, {5, 2}, {5, 3}, {5, 4}, {5, 5}}, Action::watch}) ==
        "the soldier has too few action points");
  CHECK(objection({0, {{2, 1}, {2, 0}}, Action::shoot, 5}) == "the target is out of sight");
  CHECK(objection({0, {}, Action::push, 5}) == "the target is out of range");
  CHECK(objection({0, {}, Action::shoot, 1}) == "the target is no living foe in the side's sight");
  CHECK(objection({0, {}, Action::throw_grenade, 0, {-1, 2}}) == "the aim is off the map");
  CHECK(objection({0, {}, Action::reload}) == "the action has no use left");
  Spectator nobody;
  CHECK_THROWS_WITH(game.carry_out({0, {{3, 2}}, Action::reload}, nobody),
                    "an illegal order: the action has no use left");
  CHECK((game.soldiers[0].corner == Cell{2, 2} && game.soldiers[0].action_points == 2));
}

TEST_CASE(
    "cover, flanks and height set the odds, a grenade destroys cover, and a push moves a foe") {
  Game game = duel_on({{{5, 2}, Tile::crate}, {{6, 1}, Tile::wall}});
  const auto odds_from = [&](Cell cell) {
    const Odds odds = odds_of(Action::shoot, game.ground, {cell}, game.soldiers[5].body());
    return std::pair{odds.hit, odds.critical};
  };
  CHECK(odds_from({2, 2}) == std::pair{58, 0});
  CHECK(odds_from({10, 0}) == std::pair{38, 0});
  CHECK(odds_from({6, 6}) == std::pair{78, 31});
  game.ground.set_height({2, 2}, 1);
  CHECK(odds_from({2, 2}) == std::pair{73, 0});

  Spectator nobody;
  Game pushed = game;
  pushed.carry_out({0, {{3, 3}, {4, 3}, {5, 3}, {6, 3}, {7, 3}}, Action::push, 5}, nobody);
  CHECK((pushed.soldiers[5].corner == Cell{6, 2} && pushed.soldiers[5].health == 5));
  game.carry_out({0, {}, Action::throw_grenade, 0, {6, 2}}, nobody);
  CHECK((game.ground.tile({5, 2}) == Tile::floor && game.ground.tile({6, 1}) == Tile::crate));
  CHECK(game.soldiers[5].health == 4);
  game.carry_out({5, {{5, 2}, {4, 2}, {3, 2}}, Action::push, 0}, nobody);
  CHECK((game.soldiers[0].corner == Cell{0, 2} && game.soldiers[0].health == 6));
}

TEST_CASE("a side that holds the objective for five turns wins") {
  Game game = duel_on({});
  game.soldiers[5].corner = {11, 11};
  Spectator nobody;
  while (!game.winner) {
    game.carry_out({game.next_actor()}, nobody);
  }
  CHECK((game.winner == 1 && game.round == 5));
}

TEST_CASE("neither the minds nor the script use what their side cannot know") {
  Spectator nobody;
  Commander commander;
  int hidden = 0;
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    Game game = muster({}, seed);
    Board board = board_of(game.ground);
    for (game.begin(nobody); !game.winner;) {
      Game other = game;
      other.dice.state += 1;
      for (Soldier& foe : other.soldiers) {
        if (foe.team != game.side && !foe.is_spotted) {
          hidden += foe.is_alive() ? 1 : 0;
          foe = {.name = foe.name,
                 .team = foe.team,
                 .corner = game.ground.objective.corner,
                 .is_watching = true,
                 .spotted_at = foe.spotted_at};
        }
      }
      const auto order_in = [&](const Game& known) {
        wits::Generator generator{seed};
        return game.side == 0 ? commander.order({}, {known, board}, generator)
                              : scripted_order(known, board);
      };
      const Order order = order_in(game);
      const Order same = order_in(other);
      REQUIRE((order.route == same.route && order.action == same.action &&
               order.target == same.target && order.aim == same.aim));
      game.carry_out(order, nobody);
      update(board, game.ground, order);
    }
  }
  CHECK(hidden > 50);
}

TEST_CASE("a map with no room for the squads is refused") {
  CHECK_THROWS_WITH(ground_from(common::parse_map(
                        "type octile\nheight 1\nwidth 30\nmap\n" + std::string(30, '.'), "test")),
                    Catch::Matchers::Matches(".*no room for two squads.*"));
}

} // namespace shooter_test
