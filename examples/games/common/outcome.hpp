// How every example game ends.
#pragma once

#include <fmt/format.h>

#include <bit>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace common {

/// FNV-1a over all that happened in a game.
class Hash {
public:
  template <std::integral Whole>
  void add(Whole number) {
    const auto bits = static_cast<std::uint64_t>(number);
    for (unsigned shift = 0; shift < 64; shift += 8) {
      value_ = (value_ ^ ((bits >> shift) & 0xffU)) * 0x100000001b3U;
    }
  }
  void add(float number) { add(std::bit_cast<std::uint32_t>(number)); }

  [[nodiscard]] std::uint64_t value() const { return value_; }

private:
  std::uint64_t value_ = 0xcbf29ce484222325U;
};

struct Outcome {
  int winner = 0; ///< Side 0 is red and side 1 is blue.
  int turns = 0;
  std::uint64_t hash = 0;
};

inline std::string_view side_name(int side) { return side == 0 ? "red" : "blue"; }

inline std::string last_line(const Outcome& outcome) {
  return fmt::format("winner={} turns={} hash={:016x}", side_name(outcome.winner), outcome.turns,
                     outcome.hash);
}

} // namespace common
