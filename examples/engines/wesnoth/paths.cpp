#include "engines/wesnoth/paths.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace wesnoth {
namespace {

constexpr int unreached = std::numeric_limits<int>::max();

/// Dijkstra's search, with a list of hexes for each total cost. `step(from, to, spent)` gives the
/// total after one more step, which adds at most `impassable`, or else gives `unreached`.
/// `settle(hex, spent)` is called once for each hex that is reached, from the nearest on.
void search(const Board& board, std::span<const Hex> sources, const auto& step,
            const auto& settle) {
  struct Entry {
    Hex hex;
    std::size_t next;
  };
  std::vector<int> least(board.size(), unreached);
  std::vector<Entry> entries;
  std::array<std::size_t, impassable + 1> lists{}; // By cost, round and round.
  lists.fill(nobody);
  const auto list = [&](int spent) -> std::size_t& {
    return lists[static_cast<std::size_t>(spent) % lists.size()];
  };
  int most = 0;
  const auto offer = [&](Hex hex, int spent) {
    if (spent < least[hex]) {
      least[hex] = spent;
      most = std::max(most, spent);
      entries.push_back({hex, std::exchange(list(spent), entries.size())});
    }
  };
  for (const Hex source : sources) {
    offer(source, 0);
  }
  for (int spent = 0; spent <= most; ++spent) {
    while (list(spent) != nobody) {
      const auto [hex, rest] = entries[list(spent)];
      list(spent) = rest;
      if (spent == least[hex]) {
        settle(hex, spent);
        for (const Hex next : board.around(hex)) {
          if (least[next] > spent && !board.is_border(next)) {
            offer(next, step(hex, next, spent));
          }
        }
      }
    }
  }
}

} // namespace

std::vector<Hex> reach_of(const Game& game, const Unit& unit, int moves, std::size_t absent) {
  enum class Ground : std::uint8_t { open, controlled, held };
  std::vector<Ground> ground(game.board.size(), Ground::open);
  for (const Unit& other : game.units) {
    if (other.is_ours != unit.is_ours && other.index != absent) {
      ground[other.hex] = Ground::held;
      if (other.kind->has_zone && !unit.kind->is_skirmisher) {
        for (const Hex next : game.board.around(other.hex)) {
          ground[next] = std::max(ground[next], Ground::controlled);
        }
      }
    }
  }
  const int slowness = unit.is(slowed) ? 2 : 1;
  const auto step = [&](Hex /*from*/, Hex to, int spent) {
    const int total = spent + slowness * unit.kind->move_cost[game.board.terrain[to]];
    if (total > moves || ground[to] == Ground::held) {
      return unreached;
    }
    return ground[to] == Ground::controlled ? moves : total;
  };
  std::vector<Hex> reach;
  search(game.board, {&unit.hex, 1}, step, [&](Hex hex, int /*spent*/) { reach.push_back(hex); });
  return reach;
}

std::vector<float> turns_to(const Board& board, const Kind& kind, std::span<const Hex> goals) {
  // The search runs from the goals, so a step costs what the hex that it leaves does.
  const auto step = [&](Hex from, Hex /*to*/, int spent) {
    const int cost = kind.move_cost[board.terrain[from]];
    if (spent == 0) {
      return 1;
    }
    return spent + (cost > kind.max_moves ? impassable : cost);
  };
  std::vector<float> turns(board.size());
  search(board, goals, step, [&](Hex hex, int spent) {
    turns[hex] = static_cast<float>(spent) / static_cast<float>(kind.max_moves);
  });
  return turns;
}

} // namespace wesnoth
