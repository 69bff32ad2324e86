// How each kind of unit thinks.
#pragma once

#include <wits/look_ahead/knobs.hpp>
#include <wits/roster.hpp>
#include <wits/tactician.hpp>

namespace skirmish {

namespace ai = wits::tactician;

/// The game's own modifier: 0 beside a foe, rising to 1 at five paces from the nearest.
struct KeepDistance {
  static constexpr std::string_view description = "stay five paces from the nearest foe";

  template <class Real>
  static Real movement(const auto& turn, const wits::tactician::Point<Real>& position) {
    using wits::smaller, wits::square_root;
    Real nearest{5 * 5};
    for (const ai::Body& body : turn.bodies) {
      if (body.is_alive && !body.is_ally) {
        nearest = smaller(nearest, squared_distance(position, body.position));
      }
    }
    return square_root(nearest) / 5;
  }
};

namespace minds {

using ai::Set, ai::Tactician, ai::Tunable;

// [sets]
using Soldier = Set<Tunable<ai::MoveAlongPath, 0.4>, Tunable<ai::ActionHealthTaken, 0.02>,
                    Tunable<ai::ActionKill, 1>, Tunable<ai::ActionWin, 0.06>,
                    Tunable<ai::TargetTaunter, 3>, Tunable<ai::TargetThreat, 0.05>,
                    Tunable<ai::SkillCooldown, -0.005>, Tunable<ai::Intelligence, 0.97>>;
using Wary = Set<Tunable<KeepDistance, 1>, Tunable<ai::MoveAvoidDamage, 0.5>,
                 Tunable<ai::MoveKeepFriendlyRange, 0.3>>;

using Knight = Tactician<Soldier, Tunable<ai::MoveBlockDamage, 1>, Tunable<ai::ActionDebuff, 0.35>,
                         Tunable<ai::ActionBuff, 0.15>, Tunable<ai::ActionCombo, 0.1>>;
using Archer = Tactician<Soldier, Wary, Tunable<ai::TargetCharging, 0.2>>;
using Berserker = Tactician<Soldier, Tunable<ai::ActionTargetCount, 0.2>,
                            Tunable<ai::TargetClosest, 0.2>>::With<Tunable<ai::Intelligence, 0.85>>;
// [/sets]
using Rogue = Tactician<Soldier, Tunable<ai::MoveAvoidDamage, 0.4>, Tunable<ai::ActionCombo, 0.2>,
                        Tunable<ai::ActionRemoveBuff, 0.4>, Tunable<ai::TargetLowestHealth, 0.5>,
                        Tunable<ai::TargetDebuffed, 0.1>>;
using Mage = Tactician<Soldier, Wary, Tunable<ai::ActionDebuff, 0.2>,
                       Tunable<ai::ActionPreemptTurn, 0.1>, Tunable<ai::ActionSelfDeath, -2>>;
using Cleric = Tactician<Soldier, Wary, Tunable<ai::MoveTowardAllies, 0.3>,
                         Tunable<ai::ActionHeal, 2.5>, Tunable<ai::ActionRevive, 3>,
                         Tunable<ai::ActionBuff, 0.15>, Tunable<ai::ActionRemoveDebuff, 0.2>>;

} // namespace minds

/// What each unit plays as, so that a profile can give it any modifier that suits this game.
using Mind =
    wits::TunableTactician::With<ai::BattlefieldTunables::Without<ai::MoveToCover, ai::MoveCost,
                                                                  ai::SkillPrice, ai::SkillLastUse>,
                                 wits::Tunables<wits::ActionWin, KeepDistance>,
                                 wits::LookAheadKnobs>;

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
