// Breadth-first search on bitboards, for ground on which every step costs the same.
#pragma once

#include <wits/board/detail/blocks.hpp>
#include <wits/board/detail/geometry.hpp>
#include <wits/core/config.hpp>
#include <wits/core/scratch.hpp>

#include <cstddef>
#include <cstring>
#include <utility>

namespace wits::board::detail {

/// A step moves all the frontier's cells in a block at once. Only blocks that the frontier touches
/// are visited, so the time follows the area that is covered.
class WITS_PER_TARGET Flood {
public:
  static constexpr std::size_t scratch_size(const BlockWindow& window) {
    return Scratch::padded(window.blocks().grown(1).cells() * sizeof(State)) +
           Scratch::padded((window.blocks().cells() + 1) * sizeof(State*)) +
           Scratch::padded(window.blocks().cells() * sizeof(Front));
  }

  /// Test the scratch space's status before going on. No step may lead out of the window.
  Flood(const BlockWindow& window, Scratch& scratch)
      : origin_{window.blocks().grown(1).first}, stride_{window.blocks().columns() + 2},
        states_{scratch.take<State>(window.blocks().grown(1).cells()).data()},
        waiting_{scratch.take<State*>(window.blocks().cells() + 1).data()},
        fronts_{scratch.take<Front>(window.blocks().cells()).data()} {
    if (fronts_ != nullptr) {
      std::memset(static_cast<void*>(states_), 0, window.blocks().grown(1).cells() * sizeof(State));
      std::size_t index = 0;
      window.blocks().for_each_cell(
          [&](Cell block) { state_of(block) = {~Bits{0}, 0, {cell_in(block, 0), index++}}; });
    }
  }

  /// Keeps the flood out of these cells of a block, or undoes that.
  void close(Cell block, Bits cells) { state_of(block).open &= ~cells; }
  void open(Cell block, Bits cells) { state_of(block).open |= cells; }

  [[nodiscard]] bool is_closed(Cell cell) const {
    return !has_bit(state_of(block_of(cell)).open, bit_of(cell));
  }

  void start_at(Cell cell) {
    State& state = state_of(block_of(cell));
    if (state.next == 0) {
      waiting_[waiting_count_++] = &state;
    }
    state.next |= Bits{1} << bit_of(cell);
  }

  /// Calls `arrive(Block, cells, steps)` for the cells at each distance, up to `most_steps`. It
  /// returns those of them from which the flood goes on. `steps_of(block)` gives the BlockSteps.
  WITS_INLINE void run(Ticks most_steps, const auto& steps_of, const auto& arrive) {
    State** const waiting = waiting_;
    Front* const fronts = fronts_;
    const std::ptrdiff_t stride = stride_;
    State** end = waiting + std::exchange(waiting_count_, 0);
    for (Ticks steps = 0; end != waiting; ++steps) {
      Front* last = fronts;
      for (State* const* each = waiting; each != end; ++each) {
        State& state = **each;
        const Bits cells = std::exchange(state.next, 0);
        state.open &= ~cells;
        const BlockSteps& exits = steps_of(block_of(state.block.corner));
        *last++ = {arrive(state.block, cells, steps), &state, &exits};
      }
      end = waiting;
      for (const Front* front = fronts; front != last && steps != most_steps; ++front) {
        end = offer(front->state, stride, step_from(front->cells, *front->exits), end);
      }
    }
  }

  /// Closes every cell that can be reached. It is quicker than run(), as it counts no steps.
  void fill(const auto& steps_of) {
    for (State** end = waiting_ + std::exchange(waiting_count_, 0); end != waiting_;) {
      State& state = **--end;
      const BlockSteps& exits = steps_of(block_of(state.block.corner));
      Bits filled = 0;
      for (Bits cells = std::exchange(state.next, 0); cells != 0;
           cells = step_from(cells, exits)[1][1] & state.open & ~filled) {
        filled |= cells;
      }
      state.open &= ~filled;
      end = offer(&state, stride_, step_from(filled, exits), end);
    }
  }

private:
  struct State {
    Bits open; ///< The cells that may be entered, and have not been.
    Bits next; ///< Those that the next step reaches.
    Block block;
  };
  struct Front {
    Bits cells;
    State* state;
    const BlockSteps* exits;
  };

  [[nodiscard]] State& state_of(Cell block) const {
    return states_[(block.y - origin_.y) * stride_ + block.x - origin_.x];
  }

  /// Adds the open ones among these cells to the next step, and the blocks that had none to a list.
  WITS_INLINE static State** offer(State* middle, std::ptrdiff_t stride, const Neighbourhood& cells,
                                   State** end) {
    const auto add = [&](State* state, Bits offered) WITS_INLINE_LAMBDA {
      const Bits before = state->next;
      const Bits added = offered & state->open;
      state->next = before | added;
      *end = state;
      end += (before == 0 ? added : 0) != 0;
    };
    add(middle - stride, cells[0][1]);
    add(middle - 1, cells[1][0]);
    add(middle, cells[1][1]);
    add(middle + 1, cells[1][2]);
    add(middle + stride, cells[2][1]);
    if ((cells[0][0] | cells[0][2] | cells[2][0] | cells[2][2]) != 0) {
      add(middle - stride - 1, cells[0][0]);
      add(middle - stride + 1, cells[0][2]);
      add(middle + stride - 1, cells[2][0]);
      add(middle + stride + 1, cells[2][2]);
    }
    return end;
  }

  Cell origin_; ///< The states have a border of one block, which is closed.
  std::ptrdiff_t stride_;
  State* states_;
  State** waiting_; ///< The blocks whose `next` is not empty.
  Front* fronts_;
  std::size_t waiting_count_ = 0;
};

} // namespace wits::board::detail
