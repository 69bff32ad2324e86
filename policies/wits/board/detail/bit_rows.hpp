// Rows of bits, of any length.
#pragma once

#include <wits/board/detail/geometry.hpp>
#include <wits/core/config.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace wits::board::detail {

constexpr std::size_t words_for(int bits) { return as_size(bits + 63) / 64; }

constexpr bool bit_in(const std::uint64_t* row, int bit) {
  return has_bit(row[as_size(bit) / 64], static_cast<unsigned>(bit) % 64);
}

constexpr void put_bit(std::uint64_t* row, int bit, bool value) {
  const unsigned shift = static_cast<unsigned>(bit) % 64;
  std::uint64_t& word = row[as_size(bit) / 64];
  word = (word & ~(std::uint64_t{1} << shift)) | std::uint64_t{value} << shift;
}

/// Sets the bits from `first` to `last`, of which there must be one at least.
WITS_INLINE constexpr void set_bits(std::uint64_t* row, int first, int last) {
  std::uint64_t bits = ~std::uint64_t{0} << as_size(first) % 64;
  for (std::size_t word = as_size(first) / 64; word < as_size(last) / 64; ++word) {
    row[word] |= bits;
    bits = ~std::uint64_t{0};
  }
  row[as_size(last) / 64] |= bits & ~std::uint64_t{0} >> (63 - as_size(last) % 64);
}

/// The first bit from `first` on that has this value. It is past `last` if none up to that has.
WITS_INLINE constexpr int find_bit(const std::uint64_t* row, int first, int last, bool value) {
  const std::uint64_t flip = value ? 0 : ~std::uint64_t{0};
  std::size_t word = as_size(first) / 64;
  std::uint64_t bits = (row[word] ^ flip) & ~std::uint64_t{0} << as_size(first) % 64;
  while (word < as_size(last) / 64 && bits == 0) {
    bits = row[++word] ^ flip;
  }
  return static_cast<int>(64 * word) + std::countr_zero(bits);
}

} // namespace wits::board::detail
