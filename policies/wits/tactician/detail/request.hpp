// Whether a search can be asked for, and how large it would be.
#pragma once

#include <wits/core/options.hpp>
#include <wits/core/result.hpp>
#include <wits/tactician/facts.hpp>
#include <wits/tactician/pattern.hpp>
#include <wits/tactician/scratch_size.hpp>

#include <cstddef>

namespace wits::detail {

template <class Game>
Status check_request(const Game& scene, std::size_t actor, const Pattern& pattern) {
  const Options units{fact::units(scene)};
  if (actor >= units.size()) {
    return Error{Problem::bad_input, "the actor's index is past the last unit"};
  }
  if (units.size() > tactician::most_units) {
    return Error{Problem::over_limit, "a scene has at most 4,096 units"};
  }
  const auto& unit = units[actor];
  if (!(static_cast<float>(fact::health(unit)) > 0)) {
    return Error{Problem::no_option, "the actor has fallen"};
  }
  if (Options{fact::skills(unit)}.size() > tactician::most_skills) {
    return Error{Problem::over_limit, "a unit has at most 256 skills"};
  }
  return pattern.status();
}

template <class Game>
tactician::Capacity capacity_of(const Game& scene, const Pattern& pattern) {
  const Options units{fact::units(scene)};
  tactician::Capacity most{.positions = pattern.size(),
                           .units = units.size(),
                           .skills = 0,
                           .obstacles = 0,
                           .charges = 0};
  for (const auto& unit : units) {
    const std::size_t skills = Options{fact::skills(unit)}.size();
    most.skills = skills > most.skills ? skills : most.skills;
  }
  if constexpr (fact::obstacles.known<Game>) {
    most.obstacles = Options{fact::obstacles(scene)}.size();
  }
  if constexpr (fact::charges.known<Game>) {
    most.charges = Options{fact::charges(scene)}.size();
  }
  return most;
}

} // namespace wits::detail
