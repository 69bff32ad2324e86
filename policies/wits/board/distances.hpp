// Distance fields: the cost of the walk from every cell to the nearest goal.
#pragma once

#include <wits/board/board.hpp>
#include <wits/board/detail/flood.hpp>
#include <wits/board/detail/routes.hpp>
#include <wits/board/detail/search.hpp>
#include <wits/core/config.hpp>
#include <wits/core/result.hpp>
#include <wits/core/scratch.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace wits::board {

class WITS_PER_TARGET Field;

/// A distance field in scratch space. Units are not in its way.
class WITS_PER_TARGET Distances {
public:
  /// The cost of the walk from a cell to the nearest goal, or infinity.
  [[nodiscard]] float at(Cell cell) const {
    const detail::Ticks ticks = ticks_at(cell);
    return ticks == detail::unreached ? infinity : static_cast<float>(ticks) / point_;
  }

  /// The next cell of that walk. It is the same cell at a goal, or where there is no walk.
  template <AnyBoard Map>
  [[nodiscard]] Cell next(const Map& board, Cell cell) const {
    if (ticks_at(cell) == detail::unreached) {
      return cell;
    }
    const detail::Walker<typename Map::Listed, true> walker{board.layers(), body_};
    const auto ticks_of = [this](Cell each) { return ticks_at(each); };
    return detail::previous(walker, ticks_of, {cell, ticks_at(cell)}).cell;
  }

private:
  friend class Field;
  template <AnyBoard Map>
  friend Result<Distances> distances(const Map&, std::span<const Cell>, const Body&, Scratch&);

  [[nodiscard]] detail::Ticks ticks_at(Cell cell) const {
    return window_.contains(cell) ? ticks_[window_.slot(cell)] : detail::unreached;
  }

  static Status validate(const auto& board, std::span<const Cell> goals, const Body& body) {
    for (const Cell& goal : goals) {
      if (!board.contains(goal)) {
        return Error{Problem::bad_input, "a goal is off the board",
                     static_cast<int>(&goal - goals.data())};
      }
    }
    return board.validate_form(body);
  }

  template <class Listed>
  static bool floods(const detail::Layers<Listed>& layers, const Body& body) {
    return detail::Walker{layers, body}.is_even() && layers.links().empty();
  }

  /// Searches backward from each cell on which the body would cover a goal.
  template <class Listed>
  Status find(const detail::Layers<Listed>& layers, std::span<const Cell> goals, const Body& body,
              std::span<detail::Ticks> ticks, Scratch work) {
    using namespace detail;
    const Walker<Listed, true> walker{layers, body};
    const BlockWindow window{layers.terrain.box()};
    window_ = window;
    ticks_ = ticks.data();
    point_ = Listed::point;
    body_ = body;
    std::fill(ticks.begin(), ticks.end(), unreached);
    const auto start = [&](auto& search) {
      for (const Cell goal : goals) {
        Box{goal, goal}.overlapped_by(body.size).for_each_cell([&](Cell cell) {
          if (layers.fits(body.at(cell))) {
            search.start_at(cell);
          }
        });
      }
    };
    if (floods(layers, body)) {
      if (Flood flood{window, work}; work.status()) {
        start(flood);
        flood.run((unreached - 1) / Listed::point, walker.block_steps(),
                  [&](const Block& block, Bits cells, Ticks steps) WITS_INLINE_LAMBDA {
                    write_at(cells, steps * Listed::point, &ticks[64 * block.index]);
                    return cells;
                  });
      }
    } else if (Search<Walker<Listed, true>> search{walker, layers.terrain.box(), unreached, work};
               work.status()) {
      search.clear();
      for (start(search); search.find_arrival();) {
        const Reached reached = search.take_arrival();
        ticks[window.slot(reached.cell)] = reached.ticks;
      }
    }
    return work.status();
  }

  template <class Listed>
  static std::size_t work_size(const detail::Layers<Listed>& layers, const Body& body) {
    using Search = detail::Search<detail::Walker<Listed, true>>;
    const detail::Box box = layers.terrain.box();
    return Scratch::alignment + (floods(layers, body)
                                     ? detail::Flood::scratch_size(detail::BlockWindow{box})
                                     : Search::scratch_size(box, layers.links().size()));
  }

  template <AnyBoard Map>
  friend std::size_t distances_size(const Map&, const Body&);

  detail::BlockWindow window_;
  const detail::Ticks* ticks_ = nullptr;
  float point_ = 1;
  Body body_;
};

/// The bytes of scratch space that a field for such a body needs, on the board as it now is.
template <AnyBoard Map>
std::size_t distances_size(const Map& board, const Body& body) {
  const detail::BlockWindow window{board.layers().terrain.box()};
  return Scratch::padded(window.slots() * sizeof(detail::Ticks)) +
         (board.validate_form(body) ? Distances::work_size(board.layers(), body) : 0);
}

/// The field for a body of this size and kind, whose cell is not read. A goal is reached when any
/// of the body's cells covers it.
template <AnyBoard Map>
Result<Distances> distances(const Map& board, std::span<const Cell> goals, const Body& body,
                            Scratch& scratch) {
  if (const Status valid = Distances::validate(board, goals, body); !valid) {
    return valid.error();
  }
  const detail::BlockWindow window{board.layers().terrain.box()};
  Distances found;
  const auto ticks = scratch.take<detail::Ticks>(window.slots());
  if (const Status status = found.find(board.layers(), goals, body, ticks, scratch); !status) {
    return status.error();
  }
  return found;
}

/// A distance field that owns its memory, and is kept for as long as it is right.
class WITS_PER_TARGET Field {
public:
  /// Searches only if the board, the goals, or the body's size or kind has changed. That may
  /// allocate. After an error the field is as it was.
  template <AnyBoard Map>
  Status update(const Map& board, std::span<const Cell> goals, const Body& body = {}) {
    if (!ticks_.empty() && board.hash() == hash_ && body.at({}) == found_.body_ &&
        std::equal(goals.begin(), goals.end(), goals_.begin(), goals_.end())) {
      return {};
    }
    if (const Status valid = Distances::validate(board, goals, body); !valid) {
      return valid;
    }
    hash_ = board.hash();
    goals_.assign(goals.begin(), goals.end());
    ticks_.resize(detail::BlockWindow{board.layers().terrain.box()}.slots());
    std::vector<std::byte> work(Distances::work_size(board.layers(), body));
    return found_.find(board.layers(), goals, body.at({}), ticks_, Scratch{work});
  }

  // Before the first update, no cell has a walk.

  [[nodiscard]] float at(Cell cell) const { return distances().at(cell); }
  [[nodiscard]] Cell next(const AnyBoard auto& board, Cell cell) const {
    return distances().next(board, cell);
  }

  /// It refers to this field.
  [[nodiscard]] Distances distances() const {
    Distances view = ticks_.empty() ? Distances{} : found_;
    view.ticks_ = ticks_.data();
    return view;
  }

private:
  Distances found_;
  std::vector<detail::Ticks> ticks_;
  std::vector<Cell> goals_;
  std::uint64_t hash_ = 0;
};

} // namespace wits::board
