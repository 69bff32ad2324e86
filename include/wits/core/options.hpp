// Options from any list that a range-for can walk.
#pragma once

#include <wits/core/config.hpp>

#include <cstddef>
#include <span> // For the iterator concepts: <iterator> takes as long to compile as the whole core.
#include <type_traits>
#include <utility>

namespace wits {
namespace core_detail {

// These two find what a range-for finds. The `begin` of range-v3 or of std::ranges would refuse the
// iterators of Unreal's TArray and Godot's LocalVector, which have little more than `*`, `++` and
// `!=`. range-v3's header for it also takes longer to compile than the whole core.
template <class Range>
  requires std::is_array_v<Range> || requires(Range& range) { range.begin(); } ||
           requires(Range& range) { begin(range); }
constexpr auto begin_of(Range& range) {
  if constexpr (std::is_array_v<Range>) {
    return range + 0;
  } else if constexpr (requires { range.begin(); }) {
    return range.begin();
  } else {
    return begin(range);
  }
}

template <class Range>
constexpr auto end_of(Range& range) {
  if constexpr (std::is_array_v<Range>) {
    return range + std::extent_v<Range>;
  } else if constexpr (requires { range.end(); }) {
    return range.end();
  } else {
    return end(range);
  }
}

template <class Iterator>
consteval bool says_it_is_single_pass() {
  if constexpr (requires { typename Iterator::iterator_concept; }) {
    return !std::is_base_of_v<std::forward_iterator_tag, typename Iterator::iterator_concept>;
  } else if constexpr (requires { typename Iterator::iterator_category; }) {
    return !std::is_base_of_v<std::forward_iterator_tag, typename Iterator::iterator_category>;
  } else {
    return false;
  }
}

/// The elements of an array class whose iterators cannot jump, by Unreal's names or Godot's.
/// For any other class it returns nothing.
template <class Range>
constexpr auto array_of([[maybe_unused]] Range& range) {
  if constexpr (requires { std::span{range.GetData(), static_cast<std::size_t>(range.Num())}; }) {
    return std::span{range.GetData(), static_cast<std::size_t>(range.Num())};
  } else if constexpr (requires {
                         std::span{range.ptr(), static_cast<std::size_t>(range.size())};
                       }) {
    return std::span{range.ptr(), static_cast<std::size_t>(range.size())};
  }
}

template <class Range>
concept EngineArray = requires(Range& range) {
  { core_detail::array_of(range)[0] } -> std::same_as<decltype(*core_detail::begin_of(range))>;
};

template <class Range>
using IteratorOf = decltype(core_detail::begin_of(std::declval<Range&>()));

} // namespace core_detail

namespace kit {

/// Anything that a range-for can walk.
template <class Type>
concept List = requires { typename core_detail::IteratorOf<Type>; };

/// What a range-for gives for each element: a reference, or a value that is made on the spot.
template <List Range>
using ElementOf = decltype(*std::declval<core_detail::IteratorOf<Range>&>());

/// A list whose elements keep their addresses after the iterator has moved on.
template <class Range>
concept StableList =
    std::is_lvalue_reference_v<ElementOf<Range>> &&
    (std::forward_iterator<core_detail::IteratorOf<Range>> || core_detail::EngineArray<Range>);

} // namespace kit

/// Numbers the elements of any list that can be walked twice, so that a choice can be an index.
/// It refers to an lvalue and keeps an rvalue. Indexing takes constant time for a random-access
/// range or an engine's array, and otherwise walks from the start.
template <class Range>
class Options {
  using Iterator = core_detail::IteratorOf<Range>;
  using Sentinel = decltype(core_detail::end_of(std::declval<Range&>()));
  static_assert(std::is_copy_constructible_v<Iterator> &&
                    (std::forward_iterator<Iterator> ||
                     !core_detail::says_it_is_single_pass<Iterator>()),
                "wits: options are read more than once, so they need a forward range");

  // Some views change when they are walked.
  struct Held {
    Range range;
  };

public:
  constexpr explicit Options(Range&& range) : held_{std::forward<Range>(range)} {
    if constexpr (std::sized_sentinel_for<Sentinel, Iterator>) {
      size_ = static_cast<std::size_t>(end() - begin());
    } else if constexpr (core_detail::EngineArray<Range>) {
      size_ = core_detail::array_of(held_.range).size();
    } else {
      const Sentinel last = end();
      for (auto at = begin(); at != last; ++at) {
        ++size_;
      }
    }
  }

  [[nodiscard]] constexpr Iterator begin() const { return core_detail::begin_of(held_.range); }
  [[nodiscard]] constexpr Sentinel end() const { return core_detail::end_of(held_.range); }
  [[nodiscard]] constexpr std::size_t size() const { return size_; }

  constexpr decltype(auto) operator[](std::size_t index) const {
    WITS_ASSERT(index < size_, "wits: there is no option with this index");
    if constexpr (std::random_access_iterator<Iterator>) {
      return begin()[static_cast<std::iter_difference_t<Iterator>>(index)];
    } else if constexpr (core_detail::EngineArray<Range>) {
      return core_detail::array_of(held_.range)[index];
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
