// How each kind of unit thinks.
#pragma once

#include <wits/roster.hpp>
#include <wits/tactician.hpp>

namespace skirmish {

/// The game's own modifier: 0 beside a foe, rising to 1 at five paces from the nearest.
struct KeepDistance {
  static constexpr std::string_view description = "stay five paces from the nearest foe";

  template <class Real>
  static Real movement(const auto& turn, const wits::Point<Real>& position) {
    using wits::smaller, wits::square_root;
    Real nearest{5 * 5};
    for (const wits::tactician::Body& body : turn.bodies) {
      if (body.is_alive && !body.is_ally) {
        nearest = smaller(nearest, squared_distance(position, body.position));
      }
    }
    return square_root(nearest) / 5;
  }
};

namespace minds {

using namespace wits;

// [sets]
using Soldier = Set<Tunable<MoveAlongPath, 0.4>, Tunable<ActionDamage, 2>, Tunable<ActionKill, 1>,
                    Tunable<TargetTaunter, 3>, Tunable<Intelligence, 0.97>>;
using Wary = Set<Tunable<KeepDistance, 1>, Tunable<MoveAvoidDamage, 0.5>,
                 Tunable<MoveKeepFriendlyRange, 0.3>>;

using Knight = Tactician<Soldier, Tunable<MoveBlockDamage, 1>, Tunable<ActionDebuff, 0.35>,
                         Tunable<ActionBuff, 0.15>, Tunable<ActionCombo, 0.1>>;
using Archer = Tactician<Soldier, Wary, Tunable<TargetCharging, 0.2>>;
using Berserker = Tactician<Soldier, Tunable<ActionTargetCount, 0.2>,
                            Tunable<TargetClosest, 0.2>>::With<Tunable<Intelligence, 0.85>>;
// [/sets]
using Rogue = Tactician<Soldier, Tunable<MoveAvoidDamage, 0.4>, Tunable<ActionCombo, 0.2>,
                        Tunable<ActionRemoveBuff, 0.4>, Tunable<TargetLowestHealth, 0.5>,
                        Tunable<TargetDebuffed, 0.1>>;
using Mage = Tactician<Soldier, Wary, Tunable<ActionDebuff, 0.2>, Tunable<ActionPreemptTurn, 0.1>>;
using Cleric = Tactician<Soldier, Wary, Tunable<MoveTowardAllies, 0.3>, Tunable<ActionHeal, 2.5>,
                         Tunable<ActionRevive, 3>, Tunable<ActionBuff, 0.15>,
                         Tunable<ActionRemoveDebuff, 0.2>>;

} // namespace minds

/// What each unit plays as, so that a profile can give it any modifier.
using Mind = wits::TunableTactician::With<wits::Tunable<KeepDistance, 0>>;

template <class Preset>
struct StartsAs : Mind {
  constexpr StartsAs() { copy_numbers(Preset{}); }
};

struct Knight : StartsAs<minds::Knight> {};
struct Berserker : StartsAs<minds::Berserker> {};
struct Rogue : StartsAs<minds::Rogue> {};
struct Archer : StartsAs<minds::Archer> {};
struct Mage : StartsAs<minds::Mage> {};
struct Cleric : StartsAs<minds::Cleric> {};

/// One side's minds, in the order of Role.
using Minds = wits::Roster<Knight, Berserker, Rogue, Archer, Mage, Cleric>;

} // namespace skirmish
