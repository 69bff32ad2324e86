// The numbers of a fight with several creatures a side. They were chosen in the party battle and in
// doubles. Their unit is the whole health of one creature.
#pragma once

namespace wits::trainer::detail {

// What a team is worth.

/// The part that is its fighting strength, where nobody is on a bench. The rest is its health.
inline constexpr float strength_share = 0.5F;
/// The turns for which wear is counted.
inline constexpr float wear_turns = 2.5F;
/// The share of LifeWorth that a creature has lost if the next hit would knock it out.
inline constexpr float own_peril_share = 0.5F;
inline constexpr float foe_peril_share = 0.3F;
/// How much that counts where it would take the hits of all the opponents.
inline constexpr float joint_peril = 0.5F;
/// Multiplies SetUpWorth, as a boost has less time to pay than it has one on one.
inline constexpr float team_set_up_weight = 0.6F;
/// The worth of the end of the battle, for each creature in the field.
inline constexpr float victory_worth = 3;

// What a move is worth besides.

/// The weight of the damage that it deals, which decides where nothing else does.
inline constexpr float team_tempo = 0.05F;
/// The share of an attack that counts if it must charge for a turn, or fells its user.
inline constexpr float charged_share = 0.35F;
/// By how much a protection must beat the other moves.
inline constexpr float guard_cost = 0.05F;
/// A lone creature heals only by this many times what it loses in a turn, or more.
inline constexpr float least_healing = 1.5F;

// What a foe is expected to do.

/// The most that it is trusted to take the attack that looks best.
inline constexpr float most_greed = 0.85F;
/// An attack that it is likelier than this to have rules out the weaker ones.
inline constexpr float sure_likelihood = 0.9F;
/// How much it favours a hurt target, and a knock-out that has priority.
inline constexpr float hurt_target_bonus = 0.1F;
inline constexpr float priority_bonus = 0.2F;

} // namespace wits::trainer::detail
