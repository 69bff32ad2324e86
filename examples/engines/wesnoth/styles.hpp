// The weights with which the script plays each side in a rollout.
#pragma once

namespace wesnoth {

/// One point is worth one hit point of a foe's.
struct Style {
  // What a hex is worth to a unit.
  float cover;       ///< The unit's defense, from 0 to 1, where a foe can attack it.
  float contact;     ///< That any foe can attack it.
  float threat;      ///< The damage that the foes could do to it.
  float risk;        ///< About the chance that this kills it.
  float outnumbered; ///< How many more foes than comrades can attack the hex.
  float line;        ///< Each comrade beside it that has had its turn, where a foe can attack it.
  float healing;     ///< What the hex heals, times the share of its health that it has lost.
  float village;     ///< A village that its side does not own.
  float onward;      ///< Each turn of walking nearer to the nearest foe.
  float hurt;        ///< The same, the more the lower its health.
  float ahead;       ///< Each turn by which it is nearer than its army.
  float apart;       ///< Each hex from the middle of its army.
  float straight;    ///< Each hex from the nearest foe, in a straight line.
  float retreat;     ///< A hex that heals, if it is badly hurt.
  float refuge;      ///< A hex that heals and that few foes can attack, if it is hurt.
  float hex_whim;    ///< The most that chance adds.

  // What an attack is worth. One that is worth less than 0 is not made.
  float attack;      ///< Any attack.
  float company;     ///< Each unit of the side that can attack in this turn.
  float footing;     ///< The unit's defense, from 0 to 1.
  float place;       ///< The worth of the hex, less that of the best one with no attack.
  float damage;      ///< The damage that it does.
  float kill;        ///< The chance that it kills.
  float focus;       ///< Its share of the chance that the side kills the foe in this turn.
  float wounded;     ///< The health that the foe has lost already.
  float poison;      ///< The chance that it poisons.
  float slow;        ///< The chance that it slows.
  float harm;        ///< The damage that it takes.
  float death;       ///< The chance that it dies.
  float attack_whim; ///< The most that chance adds.
};

/// Fitted to foretell the default AI's moves and victims in recorded skirmishes. Its whims stand
/// for what it does not foretell, so that no plan rests on one exact reply.
inline constexpr Style default_ai_style{
    .cover = 6.5F,
    .contact = 1.6F,
    .threat = 0.12F,
    .risk = -0.58F,
    .outnumbered = 0.2F,
    .line = 1.1F,
    .healing = 6.3F,
    .village = -11,
    .onward = 9.6F,
    .hurt = 1.5F,
    .ahead = 3.2F,
    .apart = 0.38F,
    .straight = -2.5F,
    .retreat = 170,
    .refuge = 31,
    .hex_whim = 4.7F,
    .attack = -0.11F,
    .company = -1.2F,
    .footing = 12,
    .place = 0.11F,
    .damage = 1,
    .kill = 34,
    .focus = 22,
    .wounded = 0.48F,
    .poison = 15,
    .slow = 4.1F,
    .harm = -0.75F,
    .death = -42,
    .attack_whim = 9.5F,
};

/// Tuned in games against that style.
inline constexpr Style our_style{
    .cover = 21,
    .contact = -3.1F,
    .threat = -0.02F,
    .risk = -23,
    .outnumbered = 0.74F,
    .line = 0.83F,
    .healing = 5,
    .village = 3.8F,
    .onward = 4.4F,
    .hurt = -15,
    .ahead = -7.3F,
    .apart = -1.3F,
    .straight = 0.62F,
    .retreat = -7.8F,
    .refuge = 1.5F,
    .hex_whim = 0,
    .attack = -9.8F,
    .company = 2.2F,
    .footing = 11,
    .place = 1,
    .damage = 1,
    .kill = 12,
    .focus = 20,
    .wounded = 0.01F,
    .poison = 8.6F,
    .slow = 15,
    .harm = -1.1F,
    .death = -21,
    .attack_whim = 0,
};

} // namespace wesnoth
