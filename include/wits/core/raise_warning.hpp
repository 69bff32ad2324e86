// The one line at which every warning of <wits/core/warning.hpp> is reported.
#pragma once

// g++ hides warnings inside system headers, and an installed package is one. The line marker makes
// the rest of this file an ordinary header; the pragma before it keeps -Wpedantic quiet about that.
// clang-format off
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC system_header
# 10 __FILE__
#pragma GCC diagnostic push
#pragma GCC diagnostic warning "-Wdeprecated-declarations"
#elif defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic warning "-Wuser-defined-warnings"
#elif defined(_MSC_VER)
#pragma warning(push)
#pragma warning(1 : 4996)
#endif
// clang-format on

namespace wits::core_detail {

template <class Warning, class Subject>
constexpr void raise_warning() {
  Warning::raise();
}

} // namespace wits::core_detail

#if defined(__clang__)
#pragma clang diagnostic pop
#elif defined(__GNUC__)
#pragma GCC diagnostic pop
#elif defined(_MSC_VER)
#pragma warning(pop)
#endif
