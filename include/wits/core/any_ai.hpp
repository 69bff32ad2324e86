// Type erasure for AIs, on which every kit's handle is built.
#pragma once

#include <wits/core/config.hpp>

namespace wits::core_detail {

/// As a template argument it does for an inherited constructor what WITS_PER_TARGET cannot.
struct WITS_PER_TARGET InstructionSet{};

template <class Signature>
class ErasedCall;

/// A function pointer that makes one call on an AI whose type only it knows.
template <class Value, class Call, class... Parameters>
class ErasedCall<Value(Call, Parameters...)> {
public:
  template <class Ai>
  WITS_PER_TARGET static constexpr ErasedCall on() {
    ErasedCall erased;
    erased.function_ = &typed<Ai>;
    return erased;
  }

  WITS_PER_TARGET Value invoke(Call /*call*/, const void* ai, Parameters... arguments) const {
    return function_(ai, static_cast<Parameters&&>(arguments)...);
  }

private:
  template <class Ai>
  WITS_PER_TARGET static Value typed(const void* ai, Parameters... arguments) {
    return Call::on(*static_cast<const Ai*>(ai), static_cast<Parameters&&>(arguments)...);
  }

  Value (*function_)(const void*, Parameters...) = nullptr;
};

} // namespace wits::core_detail

namespace wits::kit {

/// The base of the handle `Any`, which refers to a `Kit<...>` of any policies. Each signature is
/// `Value(Call, Parameters...)`, where `Call::on(ai, arguments...)` makes that call on the AI.
template <class Any, template <class...> class Kit, class... Signatures>
class AnyAi : core_detail::ErasedCall<Signatures>... {
public:
  constexpr AnyAi() = default; // NOLINT(bugprone-crtp-*): a handle inherits its constructors

  /// Refers to `ai`, which must outlive this. Later changes to its knobs are seen.
  template <class... Policies, class = core_detail::InstructionSet>
  constexpr AnyAi(const Kit<Policies...>& ai)
      : core_detail::ErasedCall<Signatures>(
            core_detail::ErasedCall<Signatures>::template on<Kit<Policies...>>())...,
        ai_{__builtin_addressof(ai)} {}
  template <class... Policies>
  AnyAi(const Kit<Policies...>&&) = delete;

  /// Refers to an `Ai` that has its initial numbers, and lives for ever.
  template <class Ai>
  WITS_PER_TARGET static constexpr Any of() {
    return Any{initial<Ai>};
  }

  /// Whether it refers to an AI.
  constexpr explicit operator bool() const { return ai_ != nullptr; }

protected:
  template <class Call, class... Arguments>
  WITS_PER_TARGET auto call(Call which, Arguments&&... arguments) const {
    WITS_ASSERT(ai_ != nullptr, "wits: this handle refers to no AI");
    return invoke(which, ai_, static_cast<Arguments&&>(arguments)...);
  }

private:
  using core_detail::ErasedCall<Signatures>::invoke...;

  template <class Ai>
  static constexpr Ai initial{};

  const void* ai_ = nullptr;
};

} // namespace wits::kit

/// Defines a `Call` for AnyAi that passes its arguments to the AI's member `function`.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are identifiers
#define WITS_DEFINE_CALL(Call, function)                                                           \
  struct Call {                                                                                    \
    template <class Ai, class... Arguments>                                                        \
    WITS_PER_TARGET static auto on(const Ai& ai, Arguments&&... arguments) {                       \
      return ai.function(static_cast<Arguments&&>(arguments)...);                                  \
    }                                                                                              \
  }
// NOLINTEND(bugprone-macro-parentheses)
