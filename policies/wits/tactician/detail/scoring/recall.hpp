// Keeps what a game's simulation gave in a memo table, whatever its type.
#pragma once

#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/tactician/detail/effects.hpp>
#include <wits/tactician/detail/memo.hpp>

#include <cstddef>
#include <memory>
#include <new>
#include <optional>
#include <span>
#include <type_traits>

namespace wits::tactician::detail {

template <class Simulated>
concept OutcomeList = kit::List<Simulated> && !AnEffect<std::remove_cvref_t<Simulated>>;

template <class Simulated>
struct OutcomeIn : std::remove_cvref<Simulated> {};
template <OutcomeList Simulated>
struct OutcomeIn<Simulated> : std::remove_cvref<kit::ElementOf<Simulated>> {};

/// A list of outcomes whose length is not in its type.
template <class Simulated>
concept OpenList =
    OutcomeList<Simulated> && !requires { std::tuple_size<std::remove_cv_t<Simulated>>::value; };

/// Whether a copy of an outcome can stand for it, and owns no memory.
template <class Simulated, class Outcome = typename OutcomeIn<Simulated>::type>
concept Keepable =
    std::is_trivially_destructible_v<Outcome> && std::is_copy_constructible_v<Outcome> &&
    !kit::Handle<Outcome> && alignof(Outcome) <= Scratch::alignment;

template <class Simulated>
using Kept =
    std::conditional_t<OpenList<Simulated>, std::span<const typename OutcomeIn<Simulated>::type>,
                       std::remove_cv_t<Simulated>>;

template <class Answer>
struct LaterAnswer {
  float health;
  const LaterAnswer* next;
  Answer answer;
};

/// Calls `keep(copy)`, unless there is no room for a list.
template <class Simulated, class Keep>
WITS_INLINE void with_copy([[maybe_unused]] Simulated& simulated, [[maybe_unused]] Arena& lists,
                           [[maybe_unused]] const Keep& keep) {
  if constexpr (Keepable<Simulated> && OpenList<Simulated>) {
    using Outcome = typename OutcomeIn<Simulated>::type;
    const Options<Simulated&> outcomes{simulated};
    if (Outcome* const first = lists.take<Outcome>(outcomes.size())) {
      Outcome* next = first;
      for (const auto& outcome : outcomes) {
        ::new (static_cast<void*>(next++)) Outcome(outcome);
      }
      keep(Kept<Simulated>{first, outcomes.size()});
    }
  } else if constexpr (Keepable<Simulated>) {
    keep(simulated);
  }
}

/// Calls `use` with the copy that `find()` gives, or else with what `make()` gives and `keep`
/// keeps.
template <class Find, class Make, class Keep, class Use>
WITS_INLINE void recall([[maybe_unused]] Arena& lists, [[maybe_unused]] const Find& find,
                        const Make& make, [[maybe_unused]] const Keep& keep, const Use& use) {
  using Simulated = std::remove_reference_t<decltype(make())>;
  if constexpr (Keepable<Simulated> && !OpenList<Simulated>) {
    const Kept<Simulated>* const kept = find();
    const Kept<Simulated> simulated = kept != nullptr ? *kept : Kept<Simulated>(make());
    if (kept == nullptr) {
      keep(simulated);
    }
    use(simulated);
  } else {
    if constexpr (Keepable<Simulated>) {
      if (const Kept<Simulated>* const kept = find()) {
        use(*kept);
        return;
      }
    }
    auto&& simulated = make();
    detail::with_copy(simulated, lists, keep);
    use(simulated);
  }
}

} // namespace wits::tactician::detail
