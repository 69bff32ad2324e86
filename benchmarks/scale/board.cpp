// scale/reach/N and scale/field/N: boards of N cells, of which a tenth are walls.
#include "support/harness.hpp"

#include <wits/board.hpp>
#include <wits/core/generator.hpp>

#include <cmath>
#include <vector>

namespace bench::board {
namespace {

using wits::board::Board;
using wits::board::Cell;
using wits::board::Ground;

constexpr int walk = 6;

struct Scenes {
  Board<> board;
  std::vector<Cell> starts; ///< None is so near a side that its walk is cut short.

  explicit Scenes(std::int64_t cells) {
    wits::Generator random{5};
    const auto side = static_cast<int>(std::sqrt(cells));
    board = *Board<>::make(side, side, [&](Cell /*cell*/) {
      return random.chance(0.1F) ? Ground::wall : Ground::open;
    });
    const auto along = [&] {
      return walk + static_cast<int>(random.below(static_cast<std::uint32_t>(side - 2 * walk)));
    };
    while (starts.size() < 4096) {
      if (const Cell cell{along(), along()}; board.fits({cell})) {
        starts.push_back(cell);
      }
    }
  }

  /// Times `ask(start, scratch)`, which must succeed.
  void measure(benchmark::State& state, std::size_t bytes, const auto& ask) const {
    std::vector<std::byte> memory(bytes);
    cycle_through(state, starts, [&](const Cell& start) {
      wits::Scratch scratch{memory};
      const auto answer = ask(start, scratch);
      require(static_cast<bool>(answer), "the board answers");
      return answer;
    });
    state.counters["scratch"] = static_cast<double>(bytes);
    state.counters["board"] = static_cast<double>(board.bytes());
  }
};

void reach(benchmark::State& state) {
  const Scenes scenes{state.range(0)};
  scenes.measure(state, reach_size(scenes.board, walk), [&](Cell start, wits::Scratch& scratch) {
    return wits::board::reach(scenes.board, {start}, walk, {}, scratch);
  });
}

void field(benchmark::State& state) {
  const Scenes scenes{state.range(0)};
  scenes.measure(state, distances_size(scenes.board, {}), [&](Cell start, wits::Scratch& scratch) {
    return distances(scenes.board, {&start, 1}, {}, scratch);
  });
}

BENCHMARK(reach)->Name("scale/reach")->Arg(1024)->Arg(10240)->Arg(102400);
BENCHMARK(field)->Name("scale/field")->Arg(1024)->Arg(10240)->Arg(102400);

} // namespace
} // namespace bench::board
