// Connected components that are kept up to date as a map changes.
#pragma once

#include <wits/core/config.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace wits::board::detail {

/// A number for each cell, which connected cells share. `joins(cell, visit)` calls `visit(other)`
/// for each cell that a step joins to this one, in either direction.
class WITS_PER_TARGET Regions {
public:
  using Index = std::uint32_t;

  [[nodiscard]] bool are_connected(std::size_t one, std::size_t other) const {
    return regions_[one] == regions_[other];
  }

  [[nodiscard]] Index of(std::size_t cell) const { return regions_[cell]; }

  [[nodiscard]] std::size_t bytes() const { return regions_.capacity() * sizeof(Index); }

  void find_all(std::size_t cells, const auto& joins) {
    regions_.assign(cells, 0);
    latest_ = 0;
    std::vector<Index> open;
    const auto add = [&](Index cell) {
      if (regions_[cell] == 0) {
        regions_[cell] = latest_;
        open.push_back(cell);
      }
    };
    for (Index cell = 0; cell < cells; ++cell) {
      latest_ += regions_[cell] == 0 ? 1U : 0U;
      for (add(cell); !open.empty();) {
        const Index from = open.back();
        open.pop_back();
        joins(from, add);
      }
    }
  }

  /// Call this when steps between these cells have come or gone. Its time follows the size of the
  /// smaller part that is cut off or joined on, or else the length of the way round the change.
  void mend(std::span<const Index> changed, const auto& joins) {
    if (latest_ + changed.size() >= seen_from[0]) {
      return find_all(regions_.size(), joins);
    }
    std::array<std::vector<Index>, 2> found;
    const auto rename = [&](std::size_t side, Index region) {
      for (const Index cell : found[side]) {
        regions_[cell] = region;
      }
    };
    for (std::size_t each = 1; each < changed.size(); ++each) {
      for (std::size_t earlier = each; earlier-- > 0;) {
        if (are_connected(changed[earlier], changed[each])) {
          const std::size_t smaller = race({changed[each], changed[earlier]}, found, joins);
          if (smaller == met) {
            break;
          }
          rename(smaller, ++latest_);
        }
      }
    }
    for (const Index cell : changed) {
      joins(cell, [&](Index other) {
        if (!are_connected(cell, other)) {
          const std::size_t smaller = race({cell, other}, found, joins);
          rename(smaller, regions_[smaller == 0 ? other : cell]);
        }
      });
    }
  }

private:
  static constexpr std::size_t met = 2;
  static constexpr std::array<Index, 2> seen_from{1U << 30U, 1U << 31U};

  /// Searches from two cells by turns, each within its region. Returns the side that runs out of
  /// cells first, which `found` then lists, or `met`.
  std::size_t race(std::array<Index, 2> starts, std::array<std::vector<Index>, 2>& found,
                   const auto& joins) {
    const std::array regions{regions_[starts[0]], regions_[starts[1]]};
    for (std::size_t side = 0; side < 2; ++side) {
      found[side].assign(1, starts[side]);
      regions_[starts[side]] |= seen_from[side];
    }
    bool have_met = false;
    std::size_t turn = 0;
    for (; !have_met && turn / 2 < found[turn % 2].size(); ++turn) {
      const std::size_t side = turn % 2;
      joins(found[side][turn / 2], [&](Index cell) {
        have_met = have_met || regions_[cell] == (regions[side] | seen_from[1 - side]);
        if (regions_[cell] == regions[side]) {
          regions_[cell] |= seen_from[side];
          found[side].push_back(cell);
        }
      });
    }
    for (std::size_t side = 0; side < 2; ++side) {
      for (const Index cell : found[side]) {
        regions_[cell] = regions[side];
      }
    }
    return have_met ? met : turn % 2;
  }

  std::vector<Index> regions_;
  Index latest_ = 0;
};

} // namespace wits::board::detail
