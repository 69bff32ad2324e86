// Numbers attached to policies: fixed in the type, or tunable at run time.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/name.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/result.hpp>

#include <bit>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace wits {

/// A number as a template argument. `2`, `2.0` and `2.F` give the same type.
struct Number {
  template <class Arithmetic>
    requires std::is_arithmetic_v<Arithmetic>
  constexpr Number(Arithmetic number)
      : bits{number == 0 ? 0 : std::bit_cast<std::uint32_t>(static_cast<float>(number))} {}

  [[nodiscard]] constexpr float value() const { return std::bit_cast<float>(bits); }

  std::uint32_t bits;
};

/// A closed range of numbers.
struct Bounds {
  float lowest = std::numeric_limits<float>::lowest();
  float highest = (std::numeric_limits<float>::max)();
  bool whole_only = false; ///< For a count or a level. The ends must fit an int.

  [[nodiscard]] WITS_INLINE constexpr bool contains(float value) const {
    return lowest <= value && value <= highest &&
           (!whole_only || value == static_cast<float>(static_cast<int>(value)));
  }
};

/// The numbers that a subject may be given: its static member `allowed`, or else any finite one.
template <class Subject>
inline constexpr Bounds allowed_for = [] {
  if constexpr (requires { Bounds{Subject::allowed}; }) {
    return Subject::allowed;
  } else {
    return Bounds{};
  }
}();

/// A weight or a knob's value that is part of the type, and stores nothing.
template <class Policy, Number Value>
struct Fixed : Parts<Policy> {
  static_assert(allowed_for<Policy>.contains(Value.value()),
                "wits: this Fixed value is outside the range that its policy allows");
  using Subject = Policy;
  using NamedAfter = Policy;
  WITS_INLINE static constexpr float value() {
    constexpr float number = Value.value(); // even in an unoptimised build
    return number;
  }
};

/// At 0 the policy is never instantiated, so a template is named by its type and not its `name`.
template <class Policy, Number Value>
  requires(Value.bits == 0)
struct Fixed<Policy, Value> {
  using Subject = Policy;
  using NamedAfter = typename core_detail::NameWithoutInstantiating<Policy>::type;
  WITS_INLINE static constexpr float value() { return 0; }
};

/// A weight or a knob's value that starts at `Initial` and that data can set. It stores one float.
template <class Policy, Number Initial>
class Tunable : public Parts<Policy> {
  static_assert(allowed_for<Policy>.contains(Initial.value()),
                "wits: this Tunable starts outside the range that its policy allows");

public:
  using Subject = Policy;
  using NamedAfter = Policy;

  [[nodiscard]] WITS_INLINE constexpr float value() const { return value_; }

  /// Keeps the old value on failure.
  WITS_PER_TARGET constexpr Status set(float value) {
    if (!allowed_for<Policy>.contains(value)) {
      return Error{Problem::out_of_range, "the value is outside the range that this knob allows"};
    }
    value_ = value;
    return {};
  }

private:
  float value_ = Initial.value();
};

/// A Fixed or a Tunable.
template <class Policy>
concept Weighted = requires(const Policy& policy) {
  typename Policy::Subject;
  policy.value();
};

template <class Policy>
concept TunableWeight = Weighted<Policy> && requires(Policy& policy) { policy.set(0.F); };

/// A weight fixed at 0.
template <class Policy>
concept SwitchedOff = Weighted<Policy> && !HasParts<Policy>;

/// A subject that is only a named number, such as a threshold. Unless listed it is `by_default`.
template <class Subject>
concept Knob = requires { float{Subject::by_default}; };

/// A subject's value in an AI that does not list it: a knob's default, and otherwise 0.
template <class Subject>
inline constexpr float unlisted_value = [] {
  if constexpr (Knob<Subject>) {
    return float{Subject::by_default};
  } else {
    return 0.F;
  }
}();

/// Makes each subject tunable, and changes nothing until it is set.
template <class... Subjects>
using Tunables = Set<Tunable<Subjects, unlisted_value<Subjects>>...>;

/// A policy's own parameter as a template argument: `2.5` is fixed, `tunable(2.5)` is tunable.
struct Setting {
  template <class Arithmetic>
    requires std::is_arithmetic_v<Arithmetic>
  constexpr Setting(Arithmetic value) : number{value} {}

  Number number;
  bool is_tunable = false;
};

constexpr Setting tunable(Setting initial) {
  initial.is_tunable = true;
  return initial;
}

/// The Fixed or Tunable that a Setting asks for, to be listed among a policy's Parts.
template <class Subject, Setting Given>
using Parameter = std::conditional_t<Given.is_tunable, Tunable<Subject, Given.number>,
                                     Fixed<Subject, Given.number>>;

} // namespace wits
