// Sorting for lists that are mostly very short.
#pragma once

#include <wits/core/config.hpp>

#include <cstddef>
#include <span>

namespace wits::board::detail {

/// Shell sort, which for a few values is insertion sort. std::sort takes far longer to compile, and
/// leaves equal values in an order that differs between platforms.
template <class Value>
WITS_PER_TARGET void shell_sort(std::span<Value> values, const auto& is_less) {
  std::size_t gap = 1;
  while (gap < values.size() / 9) {
    gap = 3 * gap + 1;
  }
  for (; gap > 0; gap /= 3) {
    for (std::size_t next = gap; next < values.size(); ++next) {
      const Value value = values[next];
      std::size_t hole = next;
      for (; hole >= gap && is_less(value, values[hole - gap]); hole -= gap) {
        values[hole] = values[hole - gap];
      }
      values[hole] = value;
    }
  }
}

} // namespace wits::board::detail
