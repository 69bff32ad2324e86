// The numbers of level 11's capabilities. They were tuned together, against level 10 and against
// players that follow rules of thumb. Their unit is the whole health of one creature.
#pragma once

namespace wits::trainer::detail {

// ForeseeSetUp.

/// The chance that a foe sets up, where it can and would gain by it.
inline constexpr float set_up_chance = 0.75F;
/// What a doubled attack adds to the worth of a foe's health.
inline constexpr float foe_set_up_worth = 0.7F;
/// How much of what a foe would lose by switching is added to its worth.
inline constexpr float foe_boosts_weight = 0.8F;

// PrepareForNextFoe. These multiply SetUpWorth, the `worth` of a status move, and LifeWorth.

inline constexpr float set_up_weight = 1.5F;
inline constexpr float lasting_weight = 1.8F;
inline constexpr float life_weight = 0.6F;

// SeeHazards.

/// How many more times a bench creature is expected to enter, after its first.
inline constexpr float foe_re_entries = 1;
inline constexpr float own_re_entries = 0.6F;

// KeepAnswers.

/// A bench foe with less health than this is no threat, and is not expected to come in.
inline constexpr float least_threat_health = 0.2F;
/// Weighs by how much a creature's race against a threat beats the next best, and the party's mean.
inline constexpr float sole_answer_weight = 0.6F;
inline constexpr float good_answer_weight = 0.37F;

// PredictSwitches.

/// A foe starts to think of leaving at this value of the race, and is sure to half a unit later.
inline constexpr float foe_leaves_at = 0.4F;
/// A foe with less health than this is left to fall.
inline constexpr float foe_spent_health = 0.3F;
/// By how much a bench creature's race must be better for the foe to call it in.
inline constexpr float foe_switch_margin = 0.4F;
/// The weight of a move's gain against that creature, where the switch is sure.
inline constexpr float prediction_weight = 0.65F;

// SwitchForPosition.

/// The weight of the second race, which follows if the first is lost.
inline constexpr float second_race_weight = 0.35F;
/// These are added to SwitchCost: a constant, and multiples of the user's exit cost, its cost of
/// coming back and its health, and of the number of foes on the bench.
inline constexpr float switch_cost_base = 0.22F;
inline constexpr float switch_cost_per_exit = 0.7F;
inline constexpr float switch_cost_per_entry = 2;
inline constexpr float switch_cost_per_health = -0.23F;
inline constexpr float switch_cost_per_foe = -0.05F;
/// This alone is added with several foes in the field, as all of them may hit the newcomer.
inline constexpr float crowd_switch_cost = 0.6F;
/// How much more the hit on the way in counts than other damage.
inline constexpr float entry_damage_weight = 0.35F;
/// These take the places of switch_foreseen_chance and settling_chance.
inline constexpr float position_foreseen_chance = 0.1F;
inline constexpr float position_settling_chance = 0.03F;
/// The weight of what a move gains by switching its user out.
inline constexpr float pivot_weight = 0.7F;

} // namespace wits::trainer::detail
