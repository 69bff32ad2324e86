// All that joins the party battle to wits.
#pragma once

#include "game.hpp"

#include <wits/tactician.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// [adapter]
template <>
struct wits::Adapter<party::Skill> {
  static Targets targets(const party::Skill& skill) {
    return {.foes = !skill.is_help, .allies = skill.is_help, .self = skill.is_help};
  }
  static std::variant<SingleTarget, WholeSide> shape(const party::Skill& skill) {
    if (skill.is_spread) {
      return WholeSide{};
    }
    return SingleTarget{};
  }
};
// [/adapter]

/// Both teams have the same heroes, so a trace needs more than their names.
template <>
struct wits::Adapter<party::Hero> {
  static std::string name(const party::Hero& hero) {
    return (hero.team == 0 ? "Red " : "Blue ") + std::string{hero.name};
  }
};

namespace party {

namespace ai = wits::tactician;

// [player]
struct Player {
  ai::PartyTactician mind{};
  ai::Generator generator{};
  std::vector<std::byte> scratch = std::vector<std::byte>(
      ai::PartyTactician::scratch_size<Battle, ai::NoMap>({.units = 6, .skills = 3}));

  template <class Tracer = ai::NoTracer>
  std::optional<Command> operator()(const Battle& battle, Tracer&& tracer = {}) {
    const ai::Result<ai::Bundle> bundle =
        mind.decide(battle, battle.actor(), ai::no_map, scratch, generator, tracer);
    if (!bundle || !bundle->acts()) {
      return std::nullopt;
    }
    return Command{bundle->skill, bundle->target};
  }
};
// [/player]

} // namespace party
