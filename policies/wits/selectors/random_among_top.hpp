// The selector that picks any of the few best.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/math.hpp>
#include <wits/core/result.hpp>
#include <wits/core/selector.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace wits {

/// The `Count` highest scores have the same chance. If options tie for the last place, the
/// first that was offered takes it.
template <std::size_t Count>
struct RandomAmongTop {
  static_assert(Count >= 1 && Count <= 256, "wits: RandomAmongTop needs a count from 1 to 256");
  using Slot = SelectorRole;

  template <class Option>
  class WITS_PER_TARGET Selection {
  public:
    constexpr explicit Selection(Generator& generator) : seed_{generator.next()} {}

    constexpr void offer(const Option& option, float score) {
      if (!(score > (size_ == Count ? top_.back().score : -infinity))) {
        return;
      }
      size_ += size_ < Count ? 1 : 0;
      std::size_t place = size_ - 1;
      for (; Count > 1 && place > 0 && top_[place - 1].score < score; --place) {
        top_[place] = top_[place - 1];
      }
      top_[place] = {option, score};
    }

    [[nodiscard]] constexpr float threshold() const {
      return size_ == 0 ? -infinity : top_[size_ - 1].score;
    }

    [[nodiscard]] constexpr Result<Choice<Option>> result() const {
      if (size_ == 0) {
        return nothing_to_choose;
      }
      return top_[Generator{seed_}.below(size_)];
    }

  private:
    std::array<Choice<Option>, Count> top_{}; ///< Best first.
    std::uint32_t size_ = 0;
    std::uint64_t seed_;
  };

  template <class Option>
  static constexpr Selection<Option> selection(Generator& generator) {
    return Selection<Option>{generator};
  }
};

} // namespace wits
