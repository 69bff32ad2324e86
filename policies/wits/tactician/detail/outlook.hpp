// An estimate of how the fight will go, which the modifiers that look past this turn share.
// scoring/forecaster.hpp fills it.
#pragma once

#include <wits/core/math.hpp>
#include <wits/tactician/capacity.hpp>

#include <span>

namespace wits::tactician::detail {

// A base's namespace is searched in a game's own unqualified calls, so this has one to itself.
namespace of_outlook {
/// The base of each modifier that reads `turn.outlook`.
struct ReadsOutlook {};
} // namespace of_outlook
using of_outlook::ReadsOutlook;

/// No fight is expected to last more rounds.
inline constexpr float most_rounds = 20;

/// What lies ahead of one unit. Times are in rounds from now, and amounts in hit points.
struct Prospect {
  float attack = 0;    ///< The damage that it does in a turn.
  float power = 0;     ///< That, or its healing in a turn if that is more.
  float next_turn = 0; ///< When it acts, from 0 to 1.
  float fire = 0;      ///< The damage that its side takes in a round.
  float share = 0;     ///< Its part of that, if the damage is spread evenly.
  float focused = 0;   ///< When the weaker units of its side will have fallen, if it is not.
  float life = 0;      ///< When it will have fallen too, or the fight will be over.
  float danger = 0;    ///< The most that its foes could do to it before it can next be healed.
  float stint = 0;     ///< What it would achieve in the actor's place, for a swap.
  bool heals = false;

  /// The damage that it takes between two times. Half of its foes' fire is taken to be focused.
  [[nodiscard]] float damage_between(float first, float last) const {
    last = smaller(last, life);
    return fire * (larger(0, last - larger(first, focused)) + larger(0, last - first) * share) / 2;
  }

  /// The chance that it lives to see a time. It fades over the last half round of its life.
  [[nodiscard]] float stands_at(float time) const { return clamped(2 * (life - time), 0, 1); }
};

struct Outlook {
  Outlook() = default;
  template <class Memory>
  constexpr Outlook(Memory& memory, const Capacity& sizes)
      : units{memory.template take<Prospect>(sizes.units)},
        gains{memory.template take<float>(sizes.skills)} {}

  std::span<Prospect> units;
  std::span<float>
      gains;           ///< What each of the actor's skills does at best, beyond its best free one.
  float next_heal = 0; ///< When an ally can next heal, or else the actor act.
  float rounds = 0;    ///< Until the fight is over.
};

} // namespace wits::tactician::detail
