// The words in which a game describes its moves, statuses and items to a Trainer.
#pragma once

#include <cstdint>

namespace wits {

enum class MoveCategory : std::uint8_t { physical, special, status };

/// Whom a move reaches. The kinds that are meant for one's own bank come first.
enum class MoveTarget : std::uint8_t {
  self,
  one_ally,      ///< Aimed at a near ally.
  self_or_ally,  ///< Aimed at the user or a near ally.
  own_bank,      ///< Spread over the user and all its allies.
  one_foe,       ///< Aimed at a near foe.
  one_other,     ///< Aimed at anyone near. A Trainer aims it at a foe.
  one_other_far, ///< Aimed at anyone. A Trainer aims it at a foe.
  random_foe,    ///< Drawn from all foes.
  near_foes,     ///< Spread over the near foes.
  all_foes,      ///< Spread over all foes.
  near_others,   ///< Spread over everyone near, allies too.
  all_others,    ///< Spread over everyone, allies too.
};

namespace trainer {

/// The kit's namespace offers the names in `wits` too, so `namespace ai = wits::trainer;` is all
/// that a game needs.
using namespace wits;

constexpr bool is_for_foes(MoveTarget target) { return target >= MoveTarget::one_foe; }

constexpr bool is_spread(MoveTarget target) {
  return target >= MoveTarget::near_foes || target == MoveTarget::own_bank;
}

constexpr bool hits_allies_too(MoveTarget target) { return target >= MoveTarget::near_others; }

constexpr bool reaches_far(MoveTarget target) {
  return target == MoveTarget::own_bank || target == MoveTarget::one_other_far ||
         target == MoveTarget::random_foe || target == MoveTarget::all_foes ||
         target == MoveTarget::all_others;
}

/// A game reports any status that is not named here as `other`, which is never cured.
enum class Ailment : std::uint8_t { none, burn, poison, toxic, paralysis, freeze, sleep, other };

} // namespace trainer

/// An item of kind `other` is left to a game's own policies.
enum class ItemKind : std::uint8_t { boost, heal_hp, heal_fraction, cure, other };

/// Where a creature stands.
struct BattlePlace {
  int bank = 0;
  int slot = 0;
};

} // namespace wits
