// What the stock curves share. Each gives 0 to 1, and gives NaN only when it is given NaN.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/weight.hpp>

namespace wits {

/// The names of the curves' numbers, and the values that they allow.
namespace parameter {

struct Fraction {
  static constexpr Bounds allowed{0, 1};
};
/// Small enough that no difference of two overflows.
struct Quantity {
  static constexpr Bounds allowed{-1e30F, 1e30F};
};

struct Slope : Quantity {};
struct Intercept : Quantity {};
struct From : Quantity {};
struct To : Quantity {};
struct X : Quantity {};
struct Y : Fraction {};
struct Centre : Fraction {};
struct Midpoint : Fraction {};
struct Edge : Fraction {};
struct Before : Fraction {};
struct After : Fraction {};
struct Width {
  static constexpr Bounds allowed{.lowest = 0};
};
struct Exponent {
  static constexpr Bounds allowed{1.F / 64, 64};
};
struct Steepness {
  static constexpr Bounds allowed{-80, 80};
};

} // namespace parameter

} // namespace wits
