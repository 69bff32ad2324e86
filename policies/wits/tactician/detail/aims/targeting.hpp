// The rules that keep a unit from aiming at a foe, however near: taunts and rows.
#pragma once

#include <wits/tactician/turn.hpp>

#include <cstddef>

namespace wits::tactician::detail {

template <class AnyTurn>
class Targeting {
  using Unit = typename AnyTurn::Unit;
  static constexpr bool scene_forces = fact::forced_target.known<typename AnyTurn::Scene, Unit>;
  static constexpr bool has_taunts = scene_forces || fact::forced_target.known<Unit>;
  static constexpr bool has_rows = [] {
    if constexpr (RulesOf<AnyTurn>::has_map) {
      return false;
    } else {
      return fact::row.known<Unit>;
    }
  }();

public:
  /// For the unit `user`, which is the actor, one of its allies or one of its foes.
  WITS_INLINE Targeting(const AnyTurn& turn, [[maybe_unused]] std::size_t user) : turn_{turn} {
    if constexpr (has_taunts || has_rows) {
      user_is_foe_ = turn.bodies[user].is_foe;
    }
    if constexpr (scene_forces) {
      forced_ = static_cast<std::size_t>(fact::forced_target(turn.scene, turn.units[user]));
    } else if constexpr (has_taunts) {
      forced_ = static_cast<std::size_t>(fact::forced_target(turn.units[user]));
    }
    if constexpr (has_taunts) {
      forced_ = forced_ < turn.bodies.size() && is_opponent(forced_) ? forced_ : no_index;
    }
    if constexpr (has_rows) {
      for (std::size_t index = 0; index < turn.bodies.size(); ++index) {
        front_ = is_opponent(index) ? smaller(front_, row_of(index)) : front_;
      }
    }
  }

  /// Whether a taunt forces the user to aim at another opponent than this one.
  [[nodiscard]] WITS_INLINE bool is_drawn_from(std::size_t target) const {
    return has_taunts && forced_ != no_index && forced_ != target && is_opponent(target);
  }

  /// Whether a row in front keeps a melee skill from the target. A taunt overrules that.
  [[nodiscard]] WITS_INLINE bool is_screened([[maybe_unused]] const auto& skill,
                                             [[maybe_unused]] std::size_t target) const {
    if constexpr (has_rows) {
      return forced_ != target && fact::is_melee.value_or(false, skill) && is_opponent(target) &&
             row_of(target) > front_;
    } else {
      return false;
    }
  }

  [[nodiscard]] WITS_INLINE bool allows(const auto& skill, std::size_t target) const {
    return !is_drawn_from(target) && !is_screened(skill, target);
  }

private:
  [[nodiscard]] bool is_opponent(std::size_t index) const {
    const Body& body = turn_.bodies[index];
    return body.is_alive && (user_is_foe_ ? body.is_ally : body.is_foe);
  }
  [[nodiscard]] float row_of(std::size_t index) const {
    return static_cast<float>(fact::row(turn_.units[index]));
  }

  const AnyTurn& turn_;
  std::size_t forced_ = no_index;
  float front_ = infinity;
  bool user_is_foe_ = false;
};

} // namespace wits::tactician::detail
