// Branch and bound over targets: the one with the highest bound pays for its Costly policies first.
#pragma once

#include <wits/core/math.hpp>
#include <wits/utility/detail/cutoff.hpp>
#include <wits/utility/detail/target_group.hpp>
#include <wits/utility/detail/upper_bound.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace wits::utility::detail {

/// Whether a copy can stand for the element: it is a small value that is made on the spot, or a
/// pointer or a number.
template <class Reference>
concept CheapToKeep = std::is_scalar_v<std::remove_cvref_t<Reference>> ||
                      (!std::is_reference_v<Reference> && std::is_trivially_copyable_v<Reference> &&
                       std::is_copy_assignable_v<Reference> &&
                       std::is_default_constructible_v<Reference> && sizeof(Reference) <= 64);

/// It is for selectors that take the highest score, whose choice is the same in any order of
/// scoring. `Kept` is an element of the range, or with `ByAddress` a pointer to one.
template <class Bucket, class Group, class Kept, bool ByAddress>
class BestFirstSearch {
public:
  constexpr BestFirstSearch(Bucket& bucket, const Group& group) : bucket_{bucket}, group_{group} {
    reset();
  }

  /// Asks the cheap filters and inputs about a target, and queues its Costly options.
  template <class Element, class Target>
  constexpr void add(std::int64_t identity, const Element& element, const Target& target) {
    const std::size_t row = rows_++;
    if constexpr (ByAddress) {
      kept_[row] = __builtin_addressof(element);
    } else {
      kept_[row] = element;
    }
    table_.identities[row] = identity;
    inputs_[row] = {};
    group_.for_each([&]<class Listed>(const Listed& option) {
      constexpr std::size_t place = Group::template place_of<Listed>;
      table_.scores[place][row] = -infinity;
      if (!group_.is_open[place] || !bucket_.allows(option, identity, target)) {
        return;
      }
      if constexpr (Listed::is_costly) {
        const float bound = detail::upper_bound(option.scorer(), asker(row, target), 0);
        if (!bucket_.hysteresis.needs_score(option, identity, bound)) {
          enqueue({bound, order_of(row, place)});
          return;
        }
      }
      score(option, row, target);
    });
    if (rows_ == capacity) {
      flush();
    }
  }

  /// Scores the queued options until no bound beats the best score, and offers what was scored.
  constexpr void flush() {
    for (; queued_ > 0 && cutoff_for(queue_[0].order).admits(queue_[0].bound); --queued_) {
      const std::size_t row = queue_[0].order / Group::size;
      const std::size_t place = queue_[0].order % Group::size;
      std::pop_heap(queue_.data(), queue_.data() + queued_);
      group_.for_each([&]<class Listed>(const Listed& option) {
        if (Group::template place_of<Listed> == place) {
          detail::with_followed<Group>(element_at(row),
                                       [&](const auto& target) { score(option, row, target); });
        }
      });
    }
    for (std::size_t row = 0; row < rows_; ++row) {
      table_.offer_row(group_, row, bucket_);
    }
    reset();
  }

private:
  /// A longer range is searched in runs of this many, each of which must beat those before it.
  static constexpr std::size_t capacity = 128;

  struct Entry {
    float bound;
    std::uint32_t order; ///< Its place in the order of offering, which settles ties.

    friend constexpr bool operator<(Entry a, Entry b) {
      return a.bound < b.bound || (a.bound == b.bound && a.order > b.order);
    }
  };

  static constexpr std::uint32_t order_of(std::size_t row, std::size_t place) {
    return static_cast<std::uint32_t>(row * Group::size + place);
  }

  constexpr void reset() {
    const Cutoff cutoff = bucket_.cutoff();
    best_ = {cutoff.score, cutoff.admits_equal ? order_of(capacity, 0) : 0};
    rows_ = 0;
    queued_ = 0;
  }

  [[nodiscard]] constexpr Cutoff cutoff_for(std::uint32_t order) const {
    return {best_.bound, order < best_.order};
  }

  constexpr void enqueue(Entry entry) {
    if (cutoff_for(entry.order).admits(entry.bound)) {
      queue_[queued_++] = entry;
      std::push_heap(queue_.data(), queue_.data() + queued_);
    }
  }

  [[nodiscard]] constexpr const auto& element_at(std::size_t row) const {
    if constexpr (ByAddress) {
      return *kept_[row];
    } else {
      return kept_[row];
    }
  }

  template <class Target>
  constexpr auto asker(std::size_t row, const Target& target) {
    return [this, row, &target](const auto& input) {
      return group_.measure(input, target, inputs_[row]);
    };
  }

  template <class Listed, class Target>
  constexpr void score(const Listed& option, std::size_t row, const Target& target) {
    constexpr std::size_t place = Group::template place_of<Listed>;
    const Cutoff cutoff = cutoff_for(order_of(row, place));
    const auto ask = asker(row, target);
    if constexpr (Listed::is_costly) {
      if (!bucket_.is_worth_scoring(option, table_.identities[row], ask, cutoff, target)) {
        return;
      }
    }
    const float value = wits::evaluate<float>(option.scorer(), ask, bucket_.tracer);
    table_.scores[place][row] = value;
    if (cutoff.admits(value)) {
      best_ = {value, order_of(row, place)};
    }
  }

  Bucket& bucket_;
  const Group& group_;
  std::size_t rows_ = 0;
  std::size_t queued_ = 0;
  Entry best_{}; ///< The best score so far, and its place.
  std::array<Kept, capacity> kept_{};
  std::array<InputCache<typename Group::Inputs>, capacity> inputs_{};
  std::array<Entry, capacity * Group::size> queue_{}; ///< A heap, with the highest bound on top.
  ScoreTable<Group, capacity> table_{};
};

} // namespace wits::utility::detail
