// Playing the coming turn through, with several creatures in the field.
#pragma once

#include <wits/core/pointers.hpp>
#include <wits/trainer/detail/team_survey.hpp>
#include <wits/trainer/detail/team_turn.hpp>

#include <cstddef>

namespace wits {

/// Takes the place of FightAsTeam, and values the teams as they would stand after the whole turn.
/// So it knows who falls before moving, and protects the creature that the foes will aim at while a
/// partner strikes.
class PlayOutTurn {
public:
  using Slot = trainer::detail::TeamRole;
  using Reads = Set<LifeWorth, SetUpWorth, UnknownThreat, AssumedChance>;

  /// What is worked out once for all the user's moves.
  template <class View>
  struct Prospect {
    trainer::detail::TeamTurn turn;
    trainer::detail::TeamSurvey<View> survey;
    float value_of_waiting = 0;

    explicit Prospect(const View& view)
        : survey{view, [&](const auto& so_far, std::size_t user, const auto& attack) {
                   turn.note(so_far.teams, so_far.start, user, attack);
                 }} {
      trainer::detail::for_each_ordered_move(
          view, [&](const auto& use) { turn.order(survey.move_of(use)); });
      for (std::size_t partner = 1; partner < survey.teams.ours.end; ++partner) {
        read_partner(view, partner);
      }
      turn.foresee(survey.teams);
      value_of_waiting = turn.value_of(survey.teams, survey.start, nullptr);
    }

    void read_partner(const View& view, std::size_t partner) {
      const View its_view = view.as(survey.member(partner));
      const auto& one = its_view.user();
      for (const BattleAction& order : view.orders()) {
        if (order.user == one.index) {
          return turn.exclude(partner);
        }
      }
      kit::for_each_present(fact::moves(*one), [&]<class Move>(std::size_t, const Move& move) {
        NoTracer silent;
        const trainer::MoveUse<View, Move, NoTracer> use{its_view, one, move, one, silent};
        if (trainer::target_of(move) == MoveTarget::self && trainer::is_usable(its_view, move) &&
            survey.consequences(use).protects) {
          turn.note_guard(partner, trainer::hit_chance(use), trainer::detail::priority_of(use));
        }
      });
    }
  };

  static float team_weight(const auto& /*view*/) { return 1; }

  static float rate_for_team(const auto& prospect, const auto& use) {
    const auto& [turn, survey, value_of_waiting] = prospect;
    const trainer::detail::TeamMove move = survey.move_of(use);
    survey.trace_blows(move, use.tracer);
    if (move.more.protects && move.blow_count == 0 &&
        !turn.has_busy_partner(survey.teams, survey.start)) {
      return -trainer::detail::delay_cost;
    }
    const float gain = turn.value_of(survey.teams, survey.start, &move) - value_of_waiting -
                       only_if(move.more.protects, trainer::detail::guard_cost);
    return move.score(survey.teams, survey.start, gain);
  }
};

} // namespace wits
