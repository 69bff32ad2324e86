// What a game's own types say of the field, read through the facts that the kits already use.
#pragma once

#include <wits/core/fact.hpp>
#include <wits/core/options.hpp>
#include <wits/facts.hpp>
#include <wits/planner/facts.hpp>
#include <wits/tactician/facts.hpp>
#include <wits/trace/model.hpp>
#include <wits/trainer/action.hpp>
#include <wits/trainer/facts.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

namespace wits::fact {
WITS_DEFINE_FACT(name); ///< Optional, of a unit, an agent, a skill, a move or an item: any text.
} // namespace wits::fact

namespace wits::trace::detail {

/// A decision's surroundings, and the names that its labels need.
struct Stage {
  Decision decision;
  Map map;
  std::vector<std::string> skills; ///< The actor's skills, abilities or moves.
  std::vector<std::string> items;
  std::array<std::uint32_t, 2> first_on_bank{};
  std::uint32_t bank = 0;
};

template <class Thing>
std::string name_or(const Thing& thing, std::string fallback) {
  if constexpr (fact::name.known<Thing>) {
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

std::vector<std::string> names_of(auto&& things, const std::string& kind) {
  std::vector<std::string> names;
  names.reserve(Options{things}.size());
  for (const auto& thing : things) {
    names.push_back(detail::name_or(thing, kind + ' ' + std::to_string(names.size())));
  }
  return names;
}

Point point_of(const auto& thing) {
  const auto& position = fact::position(thing);
  return {static_cast<float>(fact::x(position)), static_cast<float>(fact::y(position))};
}

template <class Thing>
Unit unit_of(const Thing& thing, const std::string& fallback) {
  Unit unit{detail::name_or(thing, fallback)};
  if constexpr (fact::health.known<Thing>) {
    unit.health = static_cast<float>(fact::health(thing));
  }
  if constexpr (fact::max_health.known<Thing>) {
    unit.max_health = static_cast<float>(fact::max_health(thing));
  }
  return unit;
}

/// Teams of any type become numbers: their own if they are numbers, or else their first unit's.
std::uint32_t team_number(const auto& units, std::size_t index) {
  const auto team = fact::team(units[index]);
  if constexpr (std::is_integral_v<decltype(team)> || std::is_enum_v<decltype(team)>) {
    return static_cast<std::uint32_t>(team);
  } else {
    std::uint32_t first = 0;
    while (first < index && !(fact::team(units[first]) == team)) {
      ++first;
    }
    return first;
  }
}

/// A large grid is cut to a window round the actor. It moves in strides, so decisions share it.
Map map_round(Point centre, const auto& grid, float corner) {
  constexpr int side = 128;
  constexpr int stride = 32;
  const auto span_of = [](float middle, int length) {
    const int cell = static_cast<int>(smaller(larger(0, middle), static_cast<float>(length)));
    const int first = std::clamp((cell - side / 2 + stride / 2) / stride * stride, 0,
                                 length > side ? length - side : 0);
    return std::array{first, length > side ? first + side : length};
  };
  const auto [left, right] = span_of(centre[0], static_cast<int>(fact::columns(grid)));
  const auto [top, bottom] = span_of(centre[1], static_cast<int>(fact::rows(grid)));
  Map map{{static_cast<float>(left) + corner, static_cast<float>(top) + corner}, {}};
  for (int y = top; y < bottom; ++y) {
    std::string& row = map.rows.emplace_back();
    for (int x = left; x < right; ++x) {
      const char floor = fact::walk_cost(grid, x, y) > 0 ? '.' : '~';
      row += fact::blocks_sight.value_or(false, grid, x, y) ? '#' : floor;
    }
  }
  return map;
}

/// A Tactician's or a Planner's scene.
template <class Scene>
void read_scene(Stage& stage, const Scene& scene, std::size_t actor) {
  Decision& decision = stage.decision;
  const Options units{fact::units(scene)};
  if (actor >= units.size()) {
    return;
  }
  for (std::size_t index = 0; index < units.size(); ++index) {
    Unit unit = detail::unit_of(units[index], "unit " + std::to_string(index));
    unit.team = detail::team_number(units, index);
    unit.at = detail::point_of(units[index]);
    unit.radius = fact::radius.value_or(0.F, units[index]);
    decision.units.push_back(std::move(unit));
  }
  decision.actor = static_cast<std::uint32_t>(actor);
  decision.title = decision.units[actor].name;

  const auto& self = units[actor];
  if constexpr (fact::skills.known<decltype(self)>) {
    stage.skills =
        decision.kit == "tactician" ? detail::names_of(fact::skills(self), "skill") : stage.skills;
  }
  if constexpr (fact::abilities.known<decltype(self)>) {
    stage.skills = decision.kit == "planner" ? detail::names_of(fact::abilities(self), "ability")
                                             : stage.skills;
  }
  if constexpr (fact::obstacles.known<Scene>) {
    for (const auto& obstacle : fact::obstacles(scene)) {
      decision.obstacles.push_back(
          {detail::point_of(obstacle), fact::radius.value_or(0.F, obstacle)});
    }
  }
  if constexpr (fact::grid.known<Scene>) {
    // A Planner's units stand on the middles of cells, and a Tactician's anywhere in them.
    stage.map = detail::map_round(detail::point_of(self), fact::grid(scene),
                                  decision.kit == "planner" ? -0.5F : 0);
  }
}

template <class Battle>
void read_battle(Stage& stage, const Battle& battle, BattleParty party, std::uint32_t user) {
  Decision& decision = stage.decision;
  for (const int bank : {0, 1}) {
    const auto first = static_cast<std::uint32_t>(decision.units.size());
    stage.first_on_bank[static_cast<std::size_t>(bank)] = first;
    for (const auto& creature : fact::creatures(battle, bank)) {
      const auto index = static_cast<std::uint32_t>(decision.units.size()) - first;
      Unit unit = detail::unit_of(creature,
                                  (bank == party.bank ? "ally " : "foe ") + std::to_string(index));
      unit.team = static_cast<std::uint32_t>(bank);
      unit.benched = fact::slot.value_or(0, creature) < 0;
      if (bank == party.bank && index == user) {
        stage.bank = unit.team;
        stage.skills = detail::names_of(fact::moves(creature), "move");
        decision.actor = first + index;
        decision.title = unit.name;
      }
      decision.units.push_back(std::move(unit));
    }
  }
  if constexpr (fact::bag.known<Battle, int, int>) {
    stage.items = detail::names_of(fact::bag(battle, party.bank, party.party_id), "item");
  }
  if constexpr (fact::turn.known<Battle>) {
    decision.title = "Turn " + std::to_string(fact::turn(battle)) + ": " + decision.title;
  }
}

} // namespace wits::trace::detail
