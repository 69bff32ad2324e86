#pragma once

#include <cstddef>

namespace support {

/// How often this thread has called operator new.
std::size_t allocation_count();

template <class Work>
std::size_t allocations_in(Work&& work) {
  const std::size_t before = allocation_count();
  work();
  return allocation_count() - before;
}

} // namespace support
