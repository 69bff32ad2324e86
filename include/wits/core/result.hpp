// How a call reports failure without throwing.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/x11_macros.hpp>

#include <cstdint>
#include <utility>

namespace wits {

enum class Problem : std::uint8_t {
  none,
  no_option,         ///< Nothing legal was on offer, or every score was NaN or minus infinity.
  bad_input,         ///< The game's data makes no sense.
  over_limit,        ///< The game's data is past a documented limit.
  scratch_too_small, ///< Error::number is a size, in bytes, that was found to be needed.
  cancelled,
  unknown_name,
  not_tunable,
  out_of_range,
};

struct Error {
  constexpr Error() = default;
  constexpr Error(Problem kind, const char* cause, std::int32_t value = 0)
      : message{cause}, problem{kind}, number{value} {}

  const char* message = ""; ///< One sentence, with static lifetime.
  Problem problem = Problem::none;
  std::int32_t number = 0; ///< The index, level or size that the message speaks of.
};

/// Success, or the reason for failure.
class [[nodiscard]] Status {
public:
  constexpr Status() = default;
  constexpr Status(Error error) : error_{error} {}

  constexpr explicit operator bool() const { return error_.problem == Problem::none; }
  [[nodiscard]] constexpr const Error& error() const { return error_; }

private:
  Error error_;
};

/// A value, or the reason why there is none.
template <class Value>
class [[nodiscard]] Result : public Status {
public:
  /// So that a batch can make room for its answers.
  constexpr Result() : Status{Error{Problem::no_option, "nothing has been decided yet"}} {}
  constexpr Result(const Value& value) : value_{value} {}
  constexpr Result(Value&& value) : value_{std::move(value)} {}
  constexpr Result(Error error) : Status{error} {}

  constexpr const Value& operator*() const { return held(*this); }
  constexpr Value& operator*() { return held(*this); }
  // g++, clang and MSVC all have this. std::addressof would bring in <memory>.
  constexpr const Value* operator->() const { return __builtin_addressof(held(*this)); }
  constexpr Value* operator->() { return __builtin_addressof(held(*this)); }

private:
  template <class Self>
  static constexpr auto& held(Self& self) {
    WITS_ASSERT(static_cast<bool>(self), "wits: this result holds an error; test it first");
    return self.value_;
  }

  Value value_{};
};

} // namespace wits
