// The safest ways through a reach, past harmful ground and foes that react.
//
// A foe reacts only once, so the danger of a step depends on the way before it. This is Martins'
// label-setting search: a cell keeps each way to it that no other way beats for every way on.
#pragma once

#include <wits/board/reach.hpp>
#include <wits/board/sight.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>

namespace wits::board::detail {

struct Reaction {
  Body foe;
  float damage;
  float range; ///< Of a shot from overwatch, in steps.
  bool
      is_strike; ///< At a unit that leaves its side, and not a shot at one that moves in its sight.
};

using Reactions = std::uint64_t; ///< A bit for each.
inline constexpr std::size_t most_reactions = 64;

/// The steps between the nearest cells of two bodies, on open ground.
template <class Shape>
constexpr int steps_between(const Body& one, const Body& other) {
  const Cell nearest = Box::of(one).nearest_to(other.cell);
  return Shape::steps(nearest, Box::of(other).nearest_to(nearest));
}

struct Way {
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  Cell cell;
  Ticks ticks;
  float danger;
  Reactions drawn;
  std::uint32_t before;       ///< The way that is one step shorter.
  std::uint32_t next_to_cell; ///< Another way to the same cell.
  bool is_beaten;
};

template <class Map>
class WITS_PER_TARGET SafestWays {
  using Listed = typename Map::Listed;

  /// Room, for each cell of the reach. Past the first figure only the shortest ways are kept.
  static constexpr std::size_t usual_ways = 24;
  static constexpr std::size_t most_ways = usual_ways + 10;

  struct Slot {
    std::uint32_t last_way;
    bool is_known;
    float harm;
    Reactions watchers;
    Reactions strikers;
  };

public:
  static std::size_t scratch_size(const Map& board, float budget) {
    const std::size_t slots = Reach<Map>::most_slots(board, budget);
    const std::size_t ways = most_ways * cells_within(board, budget);
    return Scratch::padded(slots * sizeof(Slot)) + Scratch::padded(ways * sizeof(Way)) +
           Scratch::padded(ways * sizeof(std::uint64_t));
  }

  SafestWays() = default;

  /// The reactions in `drawn` are spent already. The scratch space must be large enough.
  SafestWays(const Map& board, const Reach<Map>& reach, const Body& body, float budget,
             std::span<const Reaction> reactions, Reactions drawn, Scratch& scratch)
      : board_{&board}, reach_{&reach}, body_{body}, reactions_{reactions},
        slots_{scratch.take<Slot>(reach.slots())},
        ways_{scratch.take<Way>(most_ways * cells_within(board, budget))},
        waiting_{scratch.take<std::uint64_t>(ways_.size()).data()} {
    std::fill(slots_.begin(), slots_.end(), Slot{Way::none, false, 0, 0, 0});
    const Ticks limit = ReachFinder<Listed>::ticks_within(budget);
    offer({body.cell, 0, 0, drawn, Way::none, Way::none, false});
    while (waiting_count_ > 0) {
      std::pop_heap(waiting_, waiting_ + waiting_count_, std::greater<>{});
      const auto index = static_cast<std::uint32_t>(waiting_[--waiting_count_]);
      if (!ways_[index].is_beaten && !reach.ends_walk(ways_[index].cell)) {
        extend(index, limit);
      }
    }
  }

  [[nodiscard]] const Way& operator[](std::uint32_t index) const { return ways_[index]; }

  /// Of the ways to a cell that `is_allowed(way)`, the safest, and of those the shortest.
  [[nodiscard]] std::uint32_t safest(Cell cell, const auto& is_allowed) const {
    std::uint32_t best = Way::none;
    for (std::uint32_t index = slots_[reach_->slot(cell)].last_way; index != Way::none;
         index = ways_[index].next_to_cell) {
      const Way& way = ways_[index];
      if (is_allowed(way) &&
          (best == Way::none || !is_no_worse(ways_[best].danger, way.danger) ||
           (is_no_worse(way.danger, ways_[best].danger) && way.ticks < ways_[best].ticks))) {
        best = index;
      }
    }
    return best;
  }

  /// The cells of a way, without the start, at the end of `room`. A way enters no cell twice.
  [[nodiscard]] std::span<Cell> route(std::uint32_t index, std::span<Cell> room) const {
    std::size_t count = 0;
    for (; ways_[index].before != Way::none; index = ways_[index].before) {
      room[room.size() - ++count] = ways_[index].cell;
    }
    return room.last(count);
  }

  /// No reach with this budget has more.
  static std::size_t cells_within(const Map& board, float budget) {
    using Finder = ReachFinder<Listed>;
    int radius = 0;
    for (int kind = 0; kind < Listed::kinds; ++kind) {
      radius = greater(
          radius, Finder::radius({board.layers(), {.kind = kind}}, Finder::ticks_within(budget)));
    }
    const Box box =
        Box::of_size(2 * radius + 1, 2 * radius + 1).within(board.layers().terrain.box());
    const std::uint64_t round_each_link =
        std::uint64_t{box.cells()} * (1 + board.layers().links().size());
    return static_cast<std::size_t>(lesser<std::uint64_t>(round_each_link, board.cells()));
  }

private:
  /// Sums of the same harms in another order are equal.
  static bool is_no_worse(float danger, float other) { return danger <= other * 1.00001F; }

  [[nodiscard]] float damage_of(Reactions reactions) const {
    float damage = 0;
    for_each_bit(reactions, [&](unsigned index) { damage += reactions_[index].damage; });
    return damage;
  }

  Slot& slot_of(Cell cell) {
    Slot& slot = slots_[reach_->slot(cell)];
    if (!std::exchange(slot.is_known, true)) {
      const Body body = body_.at(cell);
      body.for_each_cell([&](Cell each) { slot.harm = larger(slot.harm, board_->harm(each)); });
      Reactions bit = 1;
      for (const auto& [foe, damage, range, is_strike] : reactions_) {
        if (is_strike) {
          slot.strikers |= board_->adjacent(foe, body) ? bit : 0;
        } else if (static_cast<float>(steps_between<typename Map::Shape>(foe, body)) <= range &&
                   board::sees(*board_, foe, body)) {
          slot.watchers |= bit;
        }
        bit <<= 1U;
      }
    }
    return slot;
  }

  void extend(std::uint32_t index, Ticks limit) {
    const Way way = ways_[index];
    const Reactions beside = slot_of(way.cell).strikers;
    board_->for_each_step(body_.at(way.cell), [&](Cell cell, float cost) {
      const Ticks step = ticks_of(cost, Listed::point);
      if (step <= limit - way.ticks && reach_->cost(cell) < infinity) {
        const Slot& slot = slot_of(cell);
        const Reactions drawn = (slot.watchers | (beside & ~slot.strikers)) & ~way.drawn;
        offer({cell, way.ticks + step, way.danger + slot.harm + damage_of(drawn), way.drawn | drawn,
               index, Way::none, false});
      }
    });
  }

  /// Whether `one` is no longer, and no more dangerous even if it goes on to draw all that `other`
  /// has.
  [[nodiscard]] bool beats(const Way& one, const Way& other) const {
    return one.ticks <= other.ticks &&
           is_no_worse(one.danger + damage_of(other.drawn & ~one.drawn), other.danger);
  }

  void offer(Way way) {
    std::uint32_t& last = slots_[reach_->slot(way.cell)].last_way;
    const bool is_short_of_room = count_ * most_ways >= ways_.size() * usual_ways;
    for (std::uint32_t index = last; index != Way::none; index = ways_[index].next_to_cell) {
      if (beats(ways_[index], way) || (is_short_of_room && ways_[index].ticks <= way.ticks)) {
        return;
      }
    }
    if (count_ == ways_.size()) {
      return;
    }
    for (std::uint32_t* index = &last; *index != Way::none;) {
      Way& other = ways_[*index];
      other.is_beaten = beats(way, other);
      if (other.is_beaten) {
        *index = other.next_to_cell;
      } else {
        index = &other.next_to_cell;
      }
    }
    way.next_to_cell = std::exchange(last, static_cast<std::uint32_t>(count_));
    waiting_[waiting_count_++] = std::uint64_t{way.ticks} << 32U | count_;
    std::push_heap(waiting_, waiting_ + waiting_count_, std::greater<>{});
    ways_[count_++] = way;
  }

  const Map* board_ = nullptr;
  const Reach<Map>* reach_ = nullptr;
  Body body_;
  std::span<const Reaction> reactions_;
  std::span<Slot> slots_;
  std::span<Way> ways_;
  std::size_t count_ = 0;
  std::uint64_t* waiting_ = nullptr; ///< A heap of ticks and indices, in which no two are equal.
  std::size_t waiting_count_ = 0;
};

} // namespace wits::board::detail
