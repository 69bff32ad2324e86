// Turns a fuzzer's bytes into a game's numbers.
#pragma once

#include <wits/core/knobs.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>

namespace fuzz {

/// Most bytes give an ordinary number, so that one wild number meets a scene that makes sense.
/// Once the bytes run out, they are all 0.
class Numbers {
public:
  /// A byte below this gives an ordinary number.
  static constexpr unsigned first_wild = 232;

  explicit Numbers(std::string_view bytes) : all_{bytes}, rest_{bytes} {}

  [[nodiscard]] std::string_view all() const { return all_; }

  unsigned byte() {
    if (rest_.empty()) {
      return 0;
    }
    const auto first = static_cast<unsigned char>(rest_[0]);
    rest_.remove_prefix(1);
    return first;
  }

  std::size_t below(std::size_t count) { return byte() % count; }
  bool one_in(std::size_t count) { return below(count) == count - 1; }

  /// Usually one of 17 steps from `from` to `to`, so that ties are common.
  float real(float from, float to) {
    using Limits = std::numeric_limits<float>;
    static constexpr std::array wild{Limits::quiet_NaN(),
                                     Limits::infinity(),
                                     Limits::max(),
                                     Limits::denorm_min(),
                                     0.F,
                                     1e-30F,
                                     1e-6F,
                                     1.F,
                                     1e8F,
                                     2147483648.F,
                                     1e19F};
    const unsigned first = byte();
    if (first < first_wild) {
      return from + (to - from) * static_cast<float>(first % 17) / 16;
    }
    const std::size_t place = (first - first_wild) / 2;
    const float size = place < wild.size() ? wild[place] : std::bit_cast<float>(word());
    return first % 2 == 0 ? size : -size;
  }

  /// Usually from `from` to `to`.
  int whole(int from, int to) {
    using Limits = std::numeric_limits<int>;
    static constexpr std::array wild{Limits::min(), Limits::max(), Limits::max() - 1, -1, 0,
                                     256,           1 << 30};
    const unsigned first = byte();
    if (first < first_wild) {
      return from + static_cast<int>(first) % (to - from + 1);
    }
    const std::size_t place = (first - first_wild) % (wild.size() + 1);
    return place < wild.size() ? wild[place] : static_cast<int>(word());
  }

  /// Offers a number to about a third of the Tunables. Those that refuse it keep their own.
  template <class Ai>
  void tune(Ai& ai, float from, float to) {
    wits::for_each_knob(ai, [&]<class Weight>(const wits::KnobPath& /*path*/, Weight& weight) {
      if constexpr (wits::TunableWeight<Weight>) {
        if (one_in(3)) {
          const bool is_share = wits::allowed_for<typename Weight::Subject>.highest == 1;
          static_cast<void>(weight.set(is_share ? real(0, 1) : real(from, to)));
        }
      }
    });
  }

private:
  std::uint32_t word() {
    std::uint32_t bits = 0;
    for (int count = 0; count < 4; ++count) {
      bits = bits << 8U | byte();
    }
    return bits;
  }

  std::string_view all_;
  std::string_view rest_;
};

} // namespace fuzz
