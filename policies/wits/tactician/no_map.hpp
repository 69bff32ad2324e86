// What a fight with no map gives in place of a Pattern, and the shapes that need no geometry.
#pragma once

#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/stance.hpp>
#include <wits/tactician/facts.hpp>

#include <array>

namespace wits {

/// The one place of a fight with no map.
struct NoMap {};

/// Given as the places, it says that nobody moves and that every skill is in range.
inline constexpr std::array<NoMap, 1> no_map{};

/// Everyone on the primary target's side.
struct WholeSide {
  template <class Unit>
  static bool touches(const auto& cast, const Unit& unit, tactician::Vec2 /*position*/) {
    const Options units{fact::units(cast.scene)};
    const auto& target = units[cast.target];
    return kit::stance_of(cast.scene, kit::pointee(target), unit) == kit::Stance::ally;
  }
};

/// Those of them who are in the primary target's `row`.
struct WholeRow {
  static bool touches(const auto& cast, const auto& unit, tactician::Vec2 position) {
    return WholeSide::touches(cast, unit, position) &&
           fact::row(unit) == fact::row(Options{fact::units(cast.scene)}[cast.target]);
  }
};

} // namespace wits
