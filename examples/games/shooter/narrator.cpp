#include "games/shooter/narrator.hpp"

#include <fmt/format.h>

#include <string>

namespace shooter {
namespace {

char symbol_at(const Game& game, Cell cell) {
  for (const Soldier& soldier : game.soldiers) {
    if (soldier.is_alive() && steps_between(soldier.body(), {cell}) == 0) {
      return static_cast<char>(soldier.name[0] + (soldier.team == 0 ? 0 : 'a' - 'A'));
    }
  }
  if (const Tile tile = game.ground.tile(cell); tile != Tile::floor) {
    return ".~=#"[static_cast<std::size_t>(tile)];
  }
  return steps_between(game.ground.objective, {cell}) == 0 ? '*' : ".:^"[game.ground.height(cell)];
}

std::string title_of(const Soldier& soldier) {
  return fmt::format("{} {}", common::side_name(soldier.team), soldier.name);
}

} // namespace

void Narrator::round_begins(const Game& game) {
  if (game.round == 1) {
    fmt::print(
        "# wall, = crate, ~ pit, : and ^ high ground, * the objective; red is in capitals\n");
  }
  fmt::print("\nRound {}\n", game.round);
  for (int y = 0; y < game.ground.rows; ++y) {
    std::string row;
    for (int x = 0; x < game.ground.columns; ++x) {
      row += symbol_at(game, {x, y});
    }
    fmt::print("{}\n", row);
  }
}

void Narrator::walks(const Soldier& soldier) {
  fmt::print("{} moves to ({}, {})\n", title_of(soldier), soldier.corner.x, soldier.corner.y);
}

void Narrator::halts(const Soldier& soldier) {
  fmt::print("{} is stopped short of its order\n", title_of(soldier));
}

void Narrator::acts(const Soldier& soldier, Action action) {
  constexpr std::array verbs{"shoots", "throws a grenade", "pushes", "stands watch", "reloads"};
  fmt::print("{} {}\n", title_of(soldier), verbs[static_cast<std::size_t>(action)]);
}

void Narrator::reacts(const Soldier& watcher) {
  fmt::print("{} fires from overwatch\n", title_of(watcher));
}

void Narrator::is_struck(const Soldier& soldier, int damage) {
  if (damage == 0) {
    fmt::print("  and misses {}\n", title_of(soldier));
  } else {
    fmt::print("  and {} {} for {}\n", soldier.is_alive() ? "hits" : "fells", title_of(soldier),
               damage);
  }
}

void Narrator::scores(const Game& game) {
  fmt::print("{} holds the objective: red has {}, and blue {}\n", common::side_name(game.side),
             game.points[0], game.points[1]);
}

} // namespace shooter
