// A curve of any shape, drawn through points.
#pragma once

#include <wits/curves/curve.hpp>

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

namespace wits {

/// A point of a PiecewiseLinear: `X` is in the game's units, and `Y` is from 0 to 1.
template <Setting X, Setting Y>
struct Knot : Parts<Parameter<parameter::X, X>, Parameter<parameter::Y, Y>> {
  static constexpr float initial_x = X.number.value();
};

namespace detail {

/// Gives a knot the name "Knot1", "Knot2" and so on, by which data can tune it.
template <std::size_t Place, class Point>
struct NumberedKnot : Point {
  static constexpr std::array<char, 6> letters{
      'K', 'n', 'o', 't', '0' + (Place < 10 ? Place : Place / 10), '0' + Place % 10};
  static constexpr std::string_view name{letters.data(), Place < 10 ? 5 : 6};
};

template <class... Knots, std::size_t... Index>
Parts<NumberedKnot<Index + 1, Knots>...> number_knots(std::index_sequence<Index...>);

template <class... Knots>
consteval bool knots_are_in_order() {
  [[maybe_unused]] float previous = -infinity;
  return ((std::exchange(previous, Knots::initial_x) <= Knots::initial_x) && ...);
}

} // namespace detail

/// Straight lines between knots, and level beyond the first and the last. Two knots at one x make a
/// jump, where the later one holds. A knot tuned to before the previous one counts as at it.
template <class... Knots>
struct PiecewiseLinear
    : decltype(detail::number_knots<Knots...>(std::index_sequence_for<Knots...>{})) {
  static_assert(sizeof...(Knots) >= 2 && sizeof...(Knots) <= 99,
                "wits: PiecewiseLinear needs from 2 to 99 of Knot<x, y>");
  static_assert(detail::knots_are_in_order<Knots...>(),
                "wits: list the knots of a PiecewiseLinear from the lowest x to the highest");

  static constexpr bool works_in_lanes = true;

  template <class Real>
  WITS_INLINE constexpr Real operator()(Real x) const {
    float left = this->template part<0>().template get<parameter::X>();
    float height = this->template part<0>().template get<parameter::Y>();
    Real y = select(x < left, Real{height}, x); // NaN passes no test below, and so stays.
    wits::for_each_part(*this, [&](const auto& knot) {
      const float right = larger(left, knot.template get<parameter::X>());
      const float next_height = knot.template get<parameter::Y>();
      if (left < right) {
        y = select(x >= left, height + (next_height - height) * ((x - left) / (right - left)), y);
      }
      left = right;
      height = next_height;
    });
    return clamped(select(x >= left, Real{height}, y), 0, 1);
  }
};

} // namespace wits
