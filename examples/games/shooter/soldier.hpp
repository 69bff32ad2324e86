// A soldier, and what it can do.
#pragma once

#include "games/shooter/ground.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace shooter {

enum class Action : std::uint8_t { shoot, throw_grenade, push, watch, reload, none };

struct Ability {
  static constexpr int cost = 1; ///< In action points.
  Action action;
  std::string_view name;
  int range; ///< 0 for one that the soldier uses on itself.
  int damage;
  int uses_left; ///< Below 0, there is no limit.
  bool needs_sight;
  bool ends_turn;
  bool blasts = false;
};

struct Kind {
  int side; ///< Of its body, in cells.
  int health;
  int stride; ///< The steps that an action point pays for.
  int range;
  int damage;
  int clip;
  int grenades;
};

inline constexpr Kind trooper{
    .side = 1, .health = 7, .stride = 5, .range = 10, .damage = 3, .clip = 3, .grenades = 1};
inline constexpr Kind walker{
    .side = 2, .health = 14, .stride = 4, .range = 8, .damage = 4, .clip = 2, .grenades = 0};

struct Soldier {
  std::string_view name{};
  int team = 0;
  const Kind* kind = &trooper;
  Cell corner{}; ///< The top left cell of its body.
  int health = kind->health;
  int ammunition = kind->clip;
  int grenades = kind->grenades;
  int action_points = 0;
  bool is_watching = false;
  bool is_spotted = false; ///< Whether the other side sees it now.
  std::optional<Cell>
      spotted_at{}; ///< Where the other side lost sight of it, until it has looked there.

  [[nodiscard]] bool is_alive() const { return health > 0; }
  [[nodiscard]] Square body() const { return {corner, kind->side}; }

  [[nodiscard]] int stride() const { return kind->stride; }
  [[nodiscard]] int watch_range() const { return kind->range; }
  [[nodiscard]] int watch_damage() const { return is_watching ? kind->damage : 0; }

  /// In the order of Action.
  [[nodiscard]] std::array<Ability, 5> abilities() const {
    const int if_loaded = ammunition > 0 ? -1 : 0;
    return {{{Action::shoot, "shoot", kind->range, kind->damage, if_loaded, true, true},
             {Action::throw_grenade, "grenade", 6, 3, grenades, false, true, true},
             {Action::push, "push", 1, 1, -1, true, false},
             {Action::watch, "stand watch", 0, 0, if_loaded, false, true},
             {Action::reload, "reload", 0, 0, ammunition < kind->clip ? 1 : 0, false, false}}};
  }
  [[nodiscard]] Ability ability(Action action) const {
    return abilities()[static_cast<std::size_t>(action)];
  }
};

} // namespace shooter
