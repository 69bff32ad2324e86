// A decision's surroundings, read from the game's own types through the facts that kits share.
#pragma once

#include <wits/core/fact.hpp>
#include <wits/core/pointers.hpp>
#include <wits/facts.hpp>
#include <wits/trace/detail/figure.hpp>
#include <wits/trace/model.hpp>
#include <wits/trace/terms.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace wits::fact {
WITS_DEFINE_FACT(name); ///< Optional, of a unit, an agent, a target, a skill, a move or an item.
WITS_DEFINE_FACT(cooling_down);  ///< Optional, of a unit: the skills that its own list leaves out.
WITS_DEFINE_FACT(cooldown_left); ///< Optional, of one of those: in turns.
} // namespace wits::fact

namespace wits::trace {

/// The decision that is being recorded, and the names that its options' labels need.
struct Stage {
  Decision decision{};
  Map map{};
  std::vector<std::vector<std::string>> skills{}; ///< By unit: its skills, abilities or moves.
  std::vector<std::string> items{};
  std::vector<float> costs{}; ///< Of the actor's skills, where they draw on a budget.
  std::vector<Option>
      unready{};          ///< The actor's skills that the AI is not shown, with their vetoes.
  std::uint32_t part = 0; ///< Which it is, of the decisions that one call makes.
};

namespace detail {

inline std::string numbered(const char* kind, std::size_t index) {
  return kind + (' ' + std::to_string(index));
}

inline std::string named(const std::vector<std::string>& names, std::size_t index,
                         const char* kind) {
  return index < names.size() ? names[index] : numbered(kind, index);
}

inline std::string skill_name(const Stage& stage, Index unit, std::size_t index, const char* kind) {
  return unit && *unit < stage.skills.size() ? named(stage.skills[*unit], index, kind)
                                             : numbered(kind, index);
}

inline Index unit_index(const Stage& stage, std::uint32_t unit) {
  return unit < stage.decision.units.size() ? Index{unit} : std::nullopt;
}

inline void aim_at_unit(Option& option, const Stage& stage, std::uint32_t unit) {
  option.label += " on " + unit_name(stage.decision.units, unit);
  option.target = unit_index(stage, unit);
}

template <class Thing>
std::string name_or(const Thing& thing, std::string fallback) {
  if constexpr (fact::name.readable<Thing>) {
    if (!kit::is_present(thing)) {
      return fallback;
    }
    if constexpr (std::is_convertible_v<decltype(fact::name(thing)), const char*>) {
      const auto& name = fact::name(thing);
      const char* letters = name;
      return letters != nullptr ? letters : fallback;
    } else if constexpr (std::is_constructible_v<std::string, decltype(fact::name(thing))>) {
      return std::string(fact::name(thing));
    }
  }
  return fallback;
}

std::vector<std::string> names_of(auto&& things, const char* kind) {
  std::vector<std::string> names;
  for (const auto& thing : things) {
    // NOLINTNEXTLINE(performance-inefficient-vector-operation): a range need not know its size
    names.push_back(detail::name_or(thing, numbered(kind, names.size())));
  }
  return names;
}

/// "1 turn", or "2.5 turns".
inline std::string turns_text(float turns) {
  const float tenths = std::round(10 * turns);
  return figure(tenths / 10) + (tenths == 10 ? " turn" : " turns");
}

inline std::string percent_text(float share) { return figure(std::round(100 * share)) + " %"; }

template <class Thing>
concept IsPoint =
    fact::x.readable<Thing> && fact::y.readable<Thing> && requires(const Thing& point) {
      static_cast<float>(fact::x(point));
      static_cast<float>(fact::y(point));
    };

/// Where a thing is, if it has a position or is a point itself.
template <class Thing>
std::optional<Point> point_of([[maybe_unused]] const Thing& thing) {
  if constexpr (fact::position.readable<Thing>) {
    if constexpr (IsPoint<std::remove_cvref_t<decltype(fact::position(thing))>>) {
      const auto& position = fact::position(thing);
      return Point{static_cast<float>(fact::x(position)), static_cast<float>(fact::y(position))};
    }
  } else if constexpr (IsPoint<Thing>) {
    return Point{static_cast<float>(fact::x(thing)), static_cast<float>(fact::y(thing))};
  }
  return std::nullopt;
}

template <class Thing>
Unit unit_of(const Thing& thing, const std::string& fallback) {
  Unit unit{detail::name_or(thing, fallback)};
  if constexpr (fact::health.readable<Thing>) {
    unit.health = static_cast<float>(fact::health(thing));
  }
  if constexpr (fact::max_health.readable<Thing>) {
    unit.max_health = static_cast<float>(fact::max_health(thing));
  }
  return unit;
}

} // namespace detail
} // namespace wits::trace
