// Best-first search, for ground on which steps differ in cost.
//
// It walks a Graph, which has:
// - `bucket_bits`: costs that differ only in so many low bits are expanded together;
// - `steps(from, ticks)`: the directions in which a step leads on, with the cost of each in
// `ticks`;
// - `step(from, direction)`: the cost of one step, or `unreached`;
// - `dearest_step()`: no dearer step is taken;
// - `toll(cell)`: what entering the cell costs besides, or `unreached` to forbid it;
// - `for_each_link(from, visit)` and `for_each_link_to(to, visit)`, which call
//   `visit(other end, cost)`, and `link_count()`.
#pragma once

#include <wits/board/detail/bucket_queue.hpp>
#include <wits/board/detail/geometry.hpp>
#include <wits/board/detail/labels.hpp>
#include <wits/board/detail/shell_sort.hpp>
#include <wits/core/config.hpp>
#include <wits/core/scratch.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace wits::board::detail {

/// The heuristic of Dijkstra's algorithm, for which every cell is a goal.
struct Everywhere {
  static constexpr std::uint64_t rest(Cell /*cell*/, Ticks /*walked*/) { return 0; }
};
inline constexpr Everywhere everywhere;

/// Sorts arrivals, and drops those whose cell has since been reached for less. Returns how many are
/// left. Each is a cost above a packed cell.
WITS_NOINLINE WITS_PER_TARGET inline std::size_t sort_current(std::span<std::uint64_t> arrivals,
                                                              const Labels& labels) {
  std::size_t count = 0;
  for (const std::uint64_t key : arrivals) {
    arrivals[count] = key;
    count += labels[unpacked(static_cast<std::uint32_t>(key))] == key >> 32U ? 1U : 0U;
  }
  shell_sort(arrivals.first(count),
             [](std::uint64_t one, std::uint64_t other) { return one < other; });
  return count;
}

/// A*. The heuristic's `rest(cell, walked)` bounds the cost from a cell to a goal, and is 0 on the
/// goals. They arrive by their cost and then in reading order, whatever the heuristic.
///
/// The cells of a bucket are expanded in any order, and again if their cost falls. Only the goals
/// among them are then sorted. It refers to the heuristic, and to the graph unless `Held` is a
/// value.
template <class Graph, class Heuristic = Everywhere, class Held = const Graph&>
class WITS_PER_TARGET Search {
public:
  static constexpr std::size_t scratch_size(const Box& box, std::size_t links) {
    return Labels::scratch_size(box) + BucketQueue::scratch_size(capacity(box, links)) +
           Scratch::padded(capacity(box, links) * sizeof(std::uint64_t));
  }

  /// Test the scratch space's status, and then call clear(). No route within `limit` may leave the
  /// box. Costlier ones are not followed.
  Search(Held graph, const Box& box, Ticks limit, Scratch& scratch,
         const Heuristic& heuristic = everywhere)
      : graph_{std::forward<Held>(graph)}, heuristic_{&heuristic},
        limit_{lesser(limit, most_ticks)}, labels_{box, scratch},
        queue_{capacity(box, graph_.link_count()), scratch},
        arrivals_{scratch.take<std::uint64_t>(capacity(box, graph_.link_count()))} {}

  /// No route to a goal costs less than `least`.
  void clear(std::uint64_t least = 0) {
    labels_.clear();
    queue_.restart(least >> Graph::bucket_bits);
  }

  void start_at(Cell cell) {
    labels_.prepare(cell);
    if (std::exchange(labels_[cell], 0) != 0) {
      push(cell, 0);
    }
  }

  /// Expands the next bucket. False if none is left. Every arrival must have been taken. It pauses
  /// when expansions() comes to `pause_at`, and the next call then goes on with the same bucket.
  bool advance(std::size_t pause_at = ~std::size_t{0}) {
    if (!std::exchange(is_paused_, false)) {
      if (!queue_.advance()) {
        return false;
      }
      taken_ = arrived_ = 0;
    }
    std::uint32_t index = std::exchange(resume_at_, BucketQueue::none);
    for (index = index != BucketQueue::none ? index : queue_.take(); index != BucketQueue::none;) {
      if (expansions_ == pause_at) {
        resume_at_ = index;
        return is_paused_ = true;
      }
      if (queue_.room() < 8 + graph_.link_count()) {
        reorder();
        index = queue_.take();
        continue;
      }
      const BucketQueue::Entry entry = queue_[index];
      queue_[index].ticks = unreached;
      if (Ticks& label = labels_[entry.cell()]; label == entry.ticks) {
        if (entry.ticks >> Graph::bucket_bits == queue_.bucket() &&
            heuristic_->rest(entry.cell(), entry.ticks) == 0) {
          arrive(entry.cell(), entry.ticks);
        }
        expand(entry.cell(), &label, entry.ticks);
      }
      index = entry.next != BucketQueue::none ? entry.next : queue_.take();
    }
    if (arrived_ > 1) {
      sort_arrivals();
    }
    return true;
  }

  [[nodiscard]] bool has_arrival() const { return taken_ < arrived_ && !is_paused_; }

  Reached take_arrival() {
    const std::uint64_t key = arrivals_[taken_++];
    return {unpacked(static_cast<std::uint32_t>(key)), static_cast<Ticks>(key >> 32U)};
  }

  /// Advances until there is an arrival. False if none is left.
  bool find_arrival() {
    while (!has_arrival()) {
      if (!advance()) {
        return false;
      }
    }
    return true;
  }

  /// After advance(), every goal that costs less than this has arrived.
  [[nodiscard]] std::uint64_t bound() const {
    return (queue_.bucket() + (is_paused_ ? 0 : 1)) << Graph::bucket_bits;
  }

  /// Call this after a change to the heuristic, which may only raise it.
  WITS_NOINLINE void reorder() {
    resume_at_ = BucketQueue::none;
    for (const BucketQueue::Entry entry : queue_.restart(queue_.bucket())) {
      if (labels_[entry.cell()] == entry.ticks) {
        push(entry.cell(), entry.ticks);
      }
    }
  }

  /// How many entries reorder() would go through.
  [[nodiscard]] std::size_t entries() const { return queue_.used(); }
  [[nodiscard]] std::size_t expansions() const { return expansions_; }
  [[nodiscard]] const Labels& labels() const { return labels_; }
  [[nodiscard]] const Graph& graph() const { return graph_; }

private:
  // A cell has at most one entry, and one arrival, that is not out of date.
  static constexpr std::size_t capacity(const Box& box, std::size_t links) {
    return box.cells() + box.cells() / 4 + 16 + 2 * links;
  }

  WITS_INLINE void push(Cell cell, Ticks ticks) {
    queue_.push((ticks + heuristic_->rest(cell, ticks)) >> Graph::bucket_bits, cell, ticks);
  }

  WITS_INLINE void relax(Cell to, Ticks& label, Ticks walked, Ticks step) {
    const std::uint64_t total = std::uint64_t{walked + step} + graph_.toll(to);
    if (total < label && total <= limit_ && step <= graph_.dearest_step()) {
      push(to, label = static_cast<Ticks>(total));
    }
  }

  /// Which neighbours gain cannot be foreseen, so they are found without a branch.
  WITS_INLINE void expand(Cell from, Ticks* middle, Ticks walked) {
    ++expansions_;
    labels_.prepare(from);
    std::array<Ticks, 8> steps{};
    const unsigned open = graph_.steps(from, steps);
    const std::ptrdiff_t row = labels_.stride();
    unsigned gaining = 0;
    [&]<unsigned... Each>(std::integer_sequence<unsigned, Each...>) WITS_INLINE_LAMBDA {
      ((gaining +=
        gaining + unsigned{walked + steps[Each] < middle[offsets[Each].y * row + offsets[Each].x]}),
       ...);
    }(std::integer_sequence<unsigned, 7, 6, 5, 4, 3, 2, 1, 0>{});
    for_each_bit(open & gaining, [&](unsigned direction) WITS_INLINE_LAMBDA {
      const Cell offset = offsets[direction];
      relax({from.x + offset.x, from.y + offset.y}, middle[offset.y * row + offset.x], walked,
            steps[direction]);
    });
    graph_.for_each_link(from, [&](Cell to, Ticks step) {
      if (walked + step <= limit_) {
        labels_.prepare(to);
        relax(to, labels_[to], walked, step);
      }
    });
  }

  WITS_INLINE void arrive(Cell cell, Ticks ticks) {
    if (arrived_ == arrivals_.size()) {
      sort_arrivals();
    }
    arrivals_[arrived_++] = std::uint64_t{ticks} << 32U | packed(cell);
  }

  void sort_arrivals() { arrived_ = sort_current(arrivals_.first(arrived_), labels_); }

  Held graph_;
  const Heuristic* heuristic_;
  Ticks limit_;
  Labels labels_;
  BucketQueue queue_;
  std::span<std::uint64_t> arrivals_;
  std::size_t arrived_ = 0;
  std::size_t taken_ = 0;
  std::size_t expansions_ = 0;
  std::uint32_t resume_at_ = BucketQueue::none; ///< The rest of the list that a pause broke off.
  bool is_paused_ = false;
};

} // namespace wits::board::detail
