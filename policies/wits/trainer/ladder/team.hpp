// Valuing a move by what it does for the whole team.
#pragma once

#include <wits/trainer/detail/team_survey.hpp>

namespace wits {

/// With several creatures in the field, scores a move by how much better it leaves the two teams,
/// after the orders that partners have. So a spread move counts for all whom it reaches, fire goes
/// to the foe that is soonest out of the fight, and help to a partner who is about to fall.
class FightAsTeam {
public:
  using Slot = trainer::detail::TeamRole;
  using Reads = Set<LifeWorth, SetUpWorth, UnknownThreat, AssumedChance>;

  /// What is worked out once for all the user's moves.
  template <class View>
  struct Prospect {
    trainer::detail::TeamSurvey<View> survey;
    trainer::detail::FieldState ordered = survey.start;
    float value_of_waiting = 0;

    explicit Prospect(const View& view) : survey{view, [](const auto&...) {}} {
      trainer::detail::for_each_ordered_move(view, [&](const auto& use) {
        survey.move_of(use).perform(ordered, trainer::detail::chance_to_deliver(use));
      });
      value_of_waiting = survey.teams.value(ordered);
    }
  };

  /// It sees only the field, so the AI's formula counts as far as creatures are on the benches.
  static float team_weight(const auto& view) { return trainer::detail::field_share(view); }

  static float rate_for_team(const auto& prospect, const auto& use) {
    const trainer::detail::Teams& teams = prospect.survey.teams;
    const trainer::detail::TeamMove move = prospect.survey.move_of(use);
    prospect.survey.trace_blows(move, use.tracer);
    trainer::detail::FieldState after = prospect.ordered;
    move.perform(after, after.fighters[0].stands);
    return move.score(teams, prospect.survey.start, teams.value(after) - prospect.value_of_waiting);
  }
};

} // namespace wits
