// Options from any range or view.
#pragma once

#include <wits/core/config.hpp>

#include <range/v3/range/access.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace wits {

/// Numbers the elements of any range that can be walked twice, so that a choice can be an index.
/// It refers to an lvalue and keeps an rvalue. Indexing is as fast as the range's iterators allow.
template <class Range>
class Options {
  using Iterator = ranges::iterator_t<Range&>;
  static_assert(ranges::forward_iterator<Iterator>,
                "wits: options are read more than once, so they need a forward range");

  // Some views change when they are walked.
  struct Held {
    Range range;
  };

public:
  constexpr explicit Options(Range&& range) : held_{std::forward<Range>(range)} {
    if constexpr (ranges::sized_sentinel_for<decltype(end()), Iterator>) {
      size_ = static_cast<std::size_t>(end() - begin());
    } else {
      for (auto at = begin(); at != end(); ++at) {
        ++size_;
      }
    }
  }

  [[nodiscard]] constexpr Iterator begin() const { return ranges::begin(held_.range); }
  [[nodiscard]] constexpr ranges::sentinel_t<Range&> end() const {
    return ranges::end(held_.range);
  }
  [[nodiscard]] constexpr std::size_t size() const { return size_; }

  WITS_INLINE constexpr decltype(auto) operator[](std::size_t index) const {
    WITS_ASSERT(index < size_, "wits: there is no option with this index");
    if constexpr (ranges::random_access_iterator<Iterator>) {
      return begin()[static_cast<ranges::iter_difference_t<Iterator>>(index)];
    } else {
      auto at = begin();
      for (; index > 0; --index) {
        ++at;
      }
      return *at;
    }
  }

private:
  mutable Held held_;
  std::size_t size_ = 0;
};

template <class Range>
Options(Range&&) -> Options<Range>;

} // namespace wits
