// The numbers that shape a race. They were tuned in battles, and are not knobs because a game has
// no reason to change them. Health and damage are shares of max_health.
#pragma once

namespace wits::trainer::detail {

// Damage.

/// A hit varies by this share of its mean, either way.
inline constexpr float roll_spread = 0.08F;
/// When attacks are compared, damage counts up to this multiple of the target's health.
inline constexpr float overkill_counted = 1.1F;
/// The worth of excess damage, which makes the surer of two knock-outs win.
inline constexpr float overkill_worth = 0.02F;
/// A priority attack is relied on to finish a race if it lands more often than this.
inline constexpr float reliable_priority_chance = 0.5F;
/// An attack is relied on for a knock-out if it lands at least this often.
inline constexpr float reliable_knock_out_chance = 0.7F;

/// The priority of an item, or of a switch.
inline constexpr int before_any_move = 1000;

// The length of a race.

/// The health left to a creature that survives against expectation.
inline constexpr float least_health = 0.01F;
/// These three keep the count of hits finite and above 0.
inline constexpr float least_damage = 0.02F;
inline constexpr float fewest_hits = 0.001F;
inline constexpr float most_hits = 60;
/// Keeps a race that needs exactly n hits from counting n before its last one.
inline constexpr float just_under_one = 0.95F;
/// Each turn after the first makes the winner less certain by this much.
inline constexpr float doubt_per_turn = 0.15F;
/// A race of more turns than this is ever less likely to be run to its end.
inline constexpr float patience_in_turns = 6;

// A foe that can heal.

/// The share of each hit that it wins back, where it can heal more than the hit takes.
inline constexpr float share_healed_back = 0.35F;
/// That share is multiplied by (start - slope * hit / recovery), held between 0 and 1.
inline constexpr float healing_fade_start = 3;
inline constexpr float healing_fade_slope = 2.5F;

// What a lasting change is worth, where a doubled attack is worth 1.

inline constexpr float doubled_speed_worth = 0.5F;
inline constexpr float doubled_defence_worth = 0.3F;
inline constexpr float wear_cost = 4;
inline constexpr float least_defence_factor = 0.1F;

// Moves that are not worth their turn.

/// The score of a move that would do nothing.
inline constexpr float useless_score = -0.25F;
/// Is taken off a status move, so that of equals the attack is taken.
inline constexpr float delay_cost = 0.01F;
/// Healing must leave this share of turns free for other moves, or else make this much progress.
inline constexpr float ample_spare_turns = 0.5F;
inline constexpr float least_progress = 0.04F;
/// A move that charges for more turns than this counts as charging for this many.
inline constexpr int longest_charge = 8;
/// Set-up needs at least this chance that the user lives to use it.
inline constexpr float least_chance_to_use_boost = 0.6F;

// Switches, and battles with several creatures in the field.

/// The chance that a foe aims at the creature that comes in, and not at the one that leaves.
inline constexpr float switch_foreseen_chance = 0.25F;
/// The chance that a new creature stays whatever the scores say, which ends any cycle of switches.
inline constexpr float settling_chance = 0.125F;
/// Lifts the switches of a creature that can do nothing above any of its moves.
inline constexpr float stuck_bonus = 3;
/// The chance that a foe that could knock a creature out aims at it, and not at its partner.
inline constexpr float targeted_chance = 0.8F;
/// How much a race counts where other creatures can interfere with it.
inline constexpr float race_weight_in_crowd = 0.4F;

} // namespace wits::trainer::detail
