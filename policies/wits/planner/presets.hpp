// Four archetypes, fixed in the type or chosen at run time.
#pragma once

#include <wits/archetypes.hpp>
#include <wits/core/knobs.hpp>
#include <wits/core/result.hpp>
#include <wits/core/set.hpp>
#include <wits/core/weight.hpp>
#include <wits/planner/actions/attack.hpp>
#include <wits/planner/actions/flee.hpp>
#include <wits/planner/actions/nuke.hpp>
#include <wits/planner/actions/support.hpp>
#include <wits/planner/ai.hpp>
#include <wits/planner/chase.hpp>
#include <wits/planner/filters.hpp>
#include <wits/planner/spread_out.hpp>
#include <wits/planner/weights.hpp>

#include <array>
#include <cstddef>
#include <string_view>

namespace wits {

/// What every archetype has beside its base weights.
using Instincts =
    Set<Averaged<planner::Heal, MissingHealth>, Averaged<planner::Flee, MissingHealth>,
        AtLeast<planner::Flee, planner::Panic>, StayOnTask, SpreadOut, AvoidLongChases>;

/// Every stock weight and knob, tunable, so that data alone defines a character. It starts idle.
using TunablePlanner =
    Planner<Tunables<planner::Attack, RangedAttack, planner::Heal, planner::Buff, planner::Nuke,
                     planner::Flee, HealThreshold, FleeThreshold, PanicThreshold, Attention>,
            Instincts>;

namespace planner {

using Warrior = Planner<Fixed<Attack, 80>, Fixed<Heal, 10>, Fixed<Flee, 5>,
                        Fixed<PanicThreshold, 0>, Instincts>;
using Priest = Planner<Fixed<Attack, 10>, Fixed<Heal, 75>, Fixed<Buff, 50>, Fixed<Nuke, 50>,
                       Fixed<Flee, 25>, Instincts>;
using Mage = Planner<Fixed<Attack, 5>, Fixed<Heal, 20>, Fixed<Buff, 25>, Fixed<Nuke, 85>,
                     Fixed<Flee, 50>, Instincts>;
using Archer = Planner<Fixed<Attack, 10>, Fixed<RangedAttack, 80>, Fixed<Heal, 20>, Fixed<Flee, 50>,
                       Instincts>;

inline constexpr std::array<std::string_view, 4> archetypes{"Warrior", "Priest", "Mage", "Archer"};

namespace detail {

constexpr TunablePlanner tunable_copy(const auto& preset) {
  TunablePlanner copy;
  copy.copy_numbers(preset);
  return copy;
}

} // namespace detail

/// The preset of this name, in any letter case.
constexpr Result<TunablePlanner> archetype(std::string_view name) {
  const std::array presets{detail::tunable_copy(Warrior{}), detail::tunable_copy(Priest{}),
                           detail::tunable_copy(Mage{}), detail::tunable_copy(Archer{})};
  for (std::size_t index = 0; index < archetypes.size(); ++index) {
    if (KnobPath{archetypes[index]}.matches(name)) {
      return presets[index];
    }
  }
  return Error{Problem::unknown_name, "the archetypes are Warrior, Priest, Mage and Archer"};
}

} // namespace planner

/// What `archetype = "Priest"` means in a profile.
template <>
struct kit::Archetypes<Planner> {
  using Tunable = TunablePlanner;
  static constexpr auto names = planner::archetypes;
  static constexpr Result<Tunable> find(std::string_view name) { return planner::archetype(name); }
};

} // namespace wits
