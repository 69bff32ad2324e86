// What every kit's AI type has in common.
#pragma once

#include <wits/core/candidates.hpp>
#include <wits/core/config.hpp>
#include <wits/core/knobs.hpp>
#include <wits/core/name.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/result.hpp>
#include <wits/core/set.hpp>
#include <wits/core/weight.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

namespace wits {
namespace core_detail {

template <class Subject, bool IsTunable>
struct Settable : std::true_type {
  static_assert(IsTunable, "wits: only a Tunable can be set: list this policy as Tunable<It, 1>");
};

template <class Policy>
struct NoBareKnob : std::true_type {
  static_assert(!Knob<Policy>,
                "wits: this knob needs a value: list it as Fixed<It, 1> or Tunable<It, 1>");
};

template <class Flat>
inline constexpr bool knobs_have_values = false;
template <class... Policies>
// NOLINTNEXTLINE(misc-redundant-expression): each `value` runs another policy's assertion
inline constexpr bool knobs_have_values<Set<Policies...>> = (NoBareKnob<Policies>::value && ...);

} // namespace core_detail

/// The base of `Kit<Policies...>`. It holds the tunable numbers and nothing else.
template <template <class...> class Kit, class... Policies>
class Ai : public Flattened<Policies...>::template Into<Parts> {
public:
  /// The listed policies, with nested sets opened. It lets an AI be listed as a Set can be.
  using Members = Flattened<Policies...>;

  static_assert(core_detail::all_distinct<Members>);
  static_assert(core_detail::knobs_have_values<Members>);

  template <class... Added>
  using With = typename Members::template With<Added...>::template Into<Kit>;

  template <class... Removed>
  using Without = typename Members::template Without<Removed...>::template Into<Kit>;

  /// Whether this policy is listed, with any weight.
  template <class Subject>
  static constexpr bool has = Members::template index<Subject> < Members::size;

  /// A weight or a knob. An unlisted knob has its default, and an unlisted modifier weighs 0.
  template <class Subject>
  [[nodiscard]] WITS_INLINE constexpr float get() const {
    if constexpr (has<Subject>) {
      using Listed = typename Members::template At<Members::template index<Subject>>;
      static_assert(Weighted<Listed>,
                    "wits: this policy needs a number: list it as Fixed<It, 1> or Tunable<It, 1>");
      if constexpr (SwitchedOff<Listed> && !core_detail::Templated<Subject>) {
        static_assert(allowed_for<Subject>.contains(0),
                      "wits: this Fixed value is outside the range that its policy allows");
      }
      return listed<Subject>().value();
    } else {
      return unlisted_value<Subject>;
    }
  }

  template <class Subject>
  WITS_PER_TARGET constexpr Status set(float value) {
    constexpr std::size_t index = Members::template index<Subject>;
    using Listed = typename Flattened<Members, void>::template At<index>;
    static_assert(core_detail::Settable<Subject, TunableWeight<Listed>>::value);
    return this->template part<index>().set(value);
  }

  /// Sets a Tunable by its name, or by its dotted path if it is nested.
  WITS_PER_TARGET constexpr Status set(std::string_view name, float value) {
    return wits::set_knob(*this, name, value);
  }

  /// Gives each listed Tunable the number that another AI has for the same subject. Where both AIs
  /// list the same policy type, the numbers nested inside it are copied too.
  template <class Other>
  WITS_PER_TARGET constexpr void copy_numbers(const Other& other) {
    wits::for_each_part(*this, [&]<class Policy>(Policy& policy) {
      using Subject = SubjectOf<std::remove_const_t<Policy>>;
      if constexpr (Other::template has<Subject>) {
        if constexpr (requires { policy = other.template listed<Subject>(); }) {
          policy = other.template listed<Subject>();
        }
      }
      if constexpr (TunableWeight<Policy>) {
        static_cast<void>(policy.set(other.template get<Subject>()));
      }
    });
  }

  /// Fills `room` with what `decide(question...)` picks and then its best rivals, and gives the
  /// part that it filled. A kit that knows better which picks are distinct has its own.
  template <class Room, class... Question>
  WITS_PER_TARGET constexpr auto candidates(Room&& room, Question&&... question) const {
    return kit::traced_candidates(static_cast<const Kit<Policies...>&>(*this), room, question...);
  }

  // The rest is for kits.

  /// The listed policy with this subject.
  template <class Subject>
  [[nodiscard]] WITS_INLINE constexpr const auto& listed() const {
    return this->template part<Members::template index<Subject>>();
  }

  /// A `Whole<...>`, such as a Sum or plain Parts, of copies of the policies that play a role.
  template <class Role, template <class...> class Whole = Parts>
  [[nodiscard]] WITS_INLINE constexpr auto gather() const {
    typename Matching<Role, Members>::template Into<Whole> whole{};
    if constexpr (!std::is_empty_v<decltype(whole)>) {
      wits::for_each_part(whole, [this]<class Policy>(Policy& policy) {
        if constexpr (!std::is_empty_v<Policy>) {
          policy = this->template listed<SubjectOf<Policy>>();
        }
      });
    }
    return whole;
  }

  /// The listed policy that plays this role, or else a `Default`. Listing two is a compile error.
  template <class Role, class Default>
  [[nodiscard]] WITS_INLINE constexpr auto sole() const {
    using Players = Matching<Role, Members>;
    if constexpr (Players::size > 1) {
      core_detail::SameJob<typename Players::template At<0>, typename Players::template At<1>>{};
    }
    if constexpr (Players::size == 0) {
      return Default{};
    } else {
      return listed<SubjectOf<typename Players::template At<0>>>();
    }
  }
};

} // namespace wits
