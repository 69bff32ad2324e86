// The manual's geometry in doubles, with angles where the library has none.
#pragma once

#include "battlefield/game.hpp"

#include <complex>
#include <numbers>

namespace battlefield::reference {

using Spot = std::complex<double>;
inline Spot spot(Vec2 point) { return {point.x, point.y}; }

inline double from_segment(Spot point, Spot start, Spot end) {
  const double length = std::abs(end - start);
  const Spot along = length == 0 ? point - start : (point - start) / (end - start) * length;
  return std::abs(along - std::clamp(along.real(), 0., length));
}

inline bool crosses(const ai::Wall& wall, Spot from, Spot to) {
  const auto side = [](Spot point, Spot start, Spot end) {
    return ((point - start) * std::conj(end - start)).imag();
  };
  const Spot first = spot(wall.from);
  const Spot last = spot(wall.to);
  return side(from, first, last) * side(to, first, last) < 0 &&
         side(first, from, to) * side(last, from, to) <= 0;
}

/// In steps on a grid.
inline double apart(ai::Layout layout, Vec2 from, Vec2 to) {
  Spot way = spot(to) - spot(from);
  switch (layout) {
  case ai::Layout::open_ground:
    return std::abs(way);
  case ai::Layout::squares:
    return std::max(std::abs(way.real()), std::abs(way.imag()));
  case ai::Layout::squares_without_diagonals:
    return std::abs(way.real()) + std::abs(way.imag());
  default:
    way = layout == ai::Layout::flat_hexes ? Spot{way.imag(), way.real()} : way;
    const double r = std::round(way.imag() * 2 / std::numbers::sqrt3);
    const double q = std::round(way.real() - r / 2);
    return (std::abs(q) + std::abs(r) + std::abs(q + r)) / 2;
  }
}

/// Whether a skill's area covers a body.
inline bool covers(ai::Layout layout, const Skill& skill, Vec2 from, int height, Vec2 aim,
                   Vec2 body, double radius) {
  const bool is_open = layout == ai::Layout::open_ground;
  const auto in_circle = [&](double size) {
    return apart(layout, aim, body) <= size + (is_open ? radius : 0);
  };
  if (const auto* circle = std::get_if<ai::CircleAroundTarget>(&skill.shape)) {
    return in_circle(circle->radius);
  }
  if (const auto* circle = std::get_if<ai::CircleAroundCaster>(&skill.shape)) {
    return in_circle(circle->radius);
  }
  if (std::holds_alternative<Volley>(skill.shape)) {
    return std::abs(body.x - aim.x) < (height > 1 ? 1.2F : 0.2F);
  }
  if (!is_open && apart(layout, from, body) > skill.range) {
    return false;
  }
  const double length = is_open ? skill.range : 1000;
  const double size = is_open ? radius : 0.45;
  const Spot offset = (spot(body) - spot(from)) * std::polar(1., -std::arg(spot(aim) - spot(from)));
  if (const auto* line = std::get_if<ai::Line>(&skill.shape)) {
    return from_segment(offset, 0, length) <= line->half_width + size;
  }
  const double half = std::get<ai::Cone>(skill.shape).degrees() * std::numbers::pi / 360;
  return (std::abs(std::arg(offset)) <= half && std::abs(offset) <= length + size) ||
         from_segment(offset, 0, std::polar(length, half)) <= size ||
         from_segment(offset, 0, std::polar(length, -half)) <= size;
}

} // namespace battlefield::reference
