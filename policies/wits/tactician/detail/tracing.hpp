// Shows a tracer every position and every bundle, with pruning off.
#pragma once

#include <wits/core/name.hpp>
#include <wits/core/tracing.hpp>
#include <wits/tactician/detail/positions/on_board.hpp>
#include <wits/tactician/detail/search/search.hpp>
#include <wits/tactician/detail/turns/later_steps.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace wits::tactician::detail {

template <class Search, class Tracer>
class SearchTracer {
  using Table = typename Search::Table;
  using Rules = typename Table::Rules;
  using AnyTurn = typename Table::AnyTurn;

public:
  SearchTracer(Search& search, Tracer& tracer) : search_{search}, tracer_{tracer} {}

  /// Runs a new search to its end.
  void run() {
    std::size_t steps = all_steps;
    trace_battlefield();
    for (std::size_t index = 0; index < table_.positions.size; ++index) {
      trace_position(index);
    }
    search_.set_up(steps, tracer_);
    const bool is_set_up = static_cast<bool>(search_.status());
    search_.advance(steps);
    const Result<Bundle> pick = search_.result();
    const Status status = table_.turn.status;
    if (pick && pick->is_cut_short) { // There are too many turns to show any other.
      trace_bundle(search_.pick().pair, search_.pick().position, pick->score);
    } else if (is_set_up) {
      trace_bundles();
    }
    table_.turn.status = status; // What only a tracer asks about cannot fail the decision.
    note_rule(pick && pick->is_cut_short);
    if (pick) {
      tracer_.threshold(pick->is_cut_short ? pick->score : search_.draw().threshold());
      tracer_.picked(*pick, pick->score);
    }
  }

private:
  struct VetoReason : NoTracer {
    std::string_view reason;
    void vetoed(std::string_view given) { reason = given; }
  };

  /// What `call()` gives once it no longer pauses, or after as many steps as a decision may take.
  auto to_the_end(const auto& call) {
    if constexpr (Search::Part::finds_best) {
      search_.part().abandon();
    }
    table_.effort.steps = 0;
    for (;;) {
      const bool is_within_limit = table_.effort.begin_step();
      const auto result = call();
      if (!search_.is_paused() || !is_within_limit) {
        return result;
      }
    }
  }

  /// Each bundle shows only the end and the later steps that are best under the present weights.
  void note_rule(bool is_cut_short) {
    kit::note(tracer_, Search::has_selector ? kit::PickRule::unknown : kit::PickRule::tickets);
    kit::note(tracer_, UntracedCategories{Rules::Kind::moves_on, may_go_on_, may_go_on_});
    if (is_cut_short || (may_go_on_ && Rules::Kind::moves_on)) {
      kit::note(tracer_, kit::Untraced{});
    }
  }

  void trace_bundles() {
    for (std::size_t pair = 0; pair < table_.bounds.size; ++pair) {
      for (std::size_t block = 0; block < table_.positions.blocks; ++block) {
        BlockScores found{};
        if (!Rules::Kind::spends_points || pair == 0) {
          found = to_the_end([&] { return search_.score_block(pair, block, -infinity); });
        }
        for_each_bit(table_.positions.open_positions(block), [&](std::size_t lane) {
          trace_bundle(pair, block * block_size + lane, found.scores[lane]);
        });
      }
    }
  }

  void trace_battlefield() {
    if constexpr (requires { tracer_.battlefield(TracedBattlefield{}); }) {
      float points = 0;
      if constexpr (Rules::Kind::spends_points) {
        points = static_cast<float>(fact::action_points(table_.turn.actor));
      }
      tracer_.battlefield(TracedBattlefield{Rules::Metric::layout, Rules::Metric::cell_size,
                                            Rules::own_places, traces_outcomes<Rules>,
                                            Rules::Kind::moves_on, table_.acting_place_share,
                                            Rules::Kind::spends_points, points, table_.turn.bodies,
                                            table_.positions.occupancy.walls()});
    }
  }

  void trace_position(std::size_t index) {
    auto& positions = table_.positions;
    if (!Rules::own_places && index != positions.start_index && table_.turn.move_radius == 0) {
      return;
    }
    const std::size_t block = index / block_size;
    tracer_.option(TracedPosition{static_cast<std::uint32_t>(index),
                                  positions.template position<float>(index),
                                  search_.draw().ticket_of(index)});
    if constexpr (kit::Notes<Tracer, TracedWaypoint> && SurveyedPlace<typename Rules::Place>) {
      trace_place(positions.standpoint(index).place, tracer_); // The board's header declares it.
    }
    if (!has_position(positions.open_positions(block), index)) {
      const bool is_walled_off =
          has_position(positions.walled_off(block, table_.turn.start), index);
      tracer_.vetoed(has_position(positions.occupied(block), index) ? "Occupied"
                     : is_walled_off                                ? "BehindWall"
                                                                    : "TooFar");
    } else if (detail::game_allows_standing(table_, search_.evaluator(), index, tracer_)) {
      tracer_.scored(search_.evaluator().movement(positions, index, tracer_));
    }
  }

  /// Lists the units that a pair changes from a position in `table.unit_list`, and gives its action
  /// value.
  float list_hits(const SkillTarget& pair, std::size_t position,
                  std::span<const std::uint32_t>& hits) {
    const AnyTurn& turn = table_.turn;
    const auto from = table_.positions.standpoint(position);
    const auto& skill = turn.skills[pair.skill];
    std::uint32_t* last = table_.unit_list;
    float value = 0;
    detail::for_each_victim(turn, pair, from, [&](std::size_t index) {
      const auto& unit = turn.units[index];
      const Worth worth = detail::expected_worth(
          search_.evaluator(), detail::blow_from(table_, pair, skill, unit, index, position));
      if (worth.changes) {
        *last++ = static_cast<std::uint32_t>(index);
        value += worth.value;
      }
    });
    std::sort(table_.unit_list, last);
    hits = {table_.unit_list, last};
    if constexpr (Rules::Outcomes::has_answers) {
      if (pair.answers_add_up) {
        NoTracer silent;
        return detail::exchange_worth(turn, search_.evaluator(), pair, from, silent).action;
      }
    }
    return value;
  }

  /// Why a pair that is in range and would change someone is illegal, or nothing.
  std::string_view veto_of(const SkillTarget& pair, std::size_t position) {
    const std::size_t block = position / block_size;
    if constexpr (Rules::Kind::spends_points) {
      if (!search_.part().can_afford(pair, position)) {
        return "NotEnoughPoints";
      }
    }
    if (pair.needs_sight && has_position(table_.positions.hidden_from(block, pair), position)) {
      return "OutOfSight";
    }
    if (pair.is_blockable && has_position(table_.positions.screened_from(block, pair), position)) {
      return "BodyInTheWay";
    }
    VetoReason veto;
    if (!search_.evaluator().allows_shot(pair, table_.positions.standpoint(position), veto)) {
      return veto.reason;
    }
    return detail::sighted_among(table_, pair, block, bit_in_block(position)) != 0 ? ""
                                                                                   : "OutOfSight";
  }

  void trace_bundle(std::size_t index, std::size_t position, float score) {
    const SkillTarget& pair = table_.pairs[index];
    TracedBundle traced{table_.bundle(pair, position, 0), static_cast<std::uint32_t>(position), {}};
    traced.ticket = search_.draw().template ticket_of<Rules>(pair);
    float movement = table_.positions.movement_of(pair).of_position[position];
    float target = pair.target_value;
    float action = 0;
    std::array<TracedStep, Rules::Kind::horizon + 1> later{};
    if (pair.acts()) {
      std::string_view veto = "OutOfRange";
      traced.is_in_range =
          Rules::Reach::holds(pair, traced.bundle.destination) &&
          detail::reached_among(table_, search_.evaluator(), pair, position / block_size,
                                bit_in_block(position)) != 0;
      if (traced.is_in_range) {
        action = list_hits(pair, position, traced.hits);
        veto = traced.hits.empty() ? "ChangesNothing" : veto_of(pair, position);
      }
      if (!veto.empty()) {
        kit::trace_veto(tracer_, traced, veto);
        return;
      }
      if constexpr (traces_outcomes<Rules>) {
        trace_outcomes(pair, position, traced.hits);
      }
      if constexpr (Rules::Kind::bundles_move_on) {
        traced.end_index = pair.may_move_on ? table_.ends[position] : traced.end_index;
      }
      if constexpr (Rules::Kind::spends_points) {
        const auto plan = to_the_end([&] { return search_.part().best_from(index, position); });
        score = plan.score;
        may_go_on_ = may_go_on_ || search_.part().may_go_on(pair, position);
        if (plan.length > 0) {
          trace_later_steps(plan, position, later);
          traced.end_index = static_cast<std::uint32_t>(plan.end);
          traced.later = {later.data(), plan.length - 1};
          movement = plan.movement;
          target = plan.target;
          action = plan.action;
        }
      }
    }
    tracer_.option(traced);
    const CategoryBlend& blend = table_.blends.of(traced.bundle.moves, pair.acts());
    trace_category<MovementCategory>(movement, blend.weights.movement / blend.total);
    trace_category<TargetCategory>(target, blend.weights.target / blend.total);
    trace_category<ActionCategory>(action, blend.weights.action / blend.total);
    tracer_.scored(score);
  }

  void trace_outcomes(const SkillTarget& pair, std::size_t position,
                      std::span<const std::uint32_t> hits) {
    if constexpr (Rules::Outcomes::has_answers) {
      if (pair.answers_add_up) {
        detail::exchange_worth(table_.turn, search_.evaluator(), pair,
                               table_.positions.standpoint(position), tracer_);
        return;
      }
    }
    const auto& skill = table_.turn.skills[pair.skill];
    for (const std::uint32_t index : hits) {
      const auto& unit = table_.turn.units[index];
      detail::expected_worth(search_.evaluator(),
                             detail::blow_from(table_, pair, skill, unit, index, position),
                             OutcomeTracer<Tracer>{tracer_});
    }
  }

  void trace_later_steps(const auto& plan, std::size_t position, std::span<TracedStep> later) {
    const auto from = table_.positions.standpoint(position);
    for (std::uint32_t step = 1; step < plan.length; ++step) {
      const SkillTarget& pair = *plan.steps[step];
      later[step - 1] = {pair.skill, pair.target, plan.shares[step], pair.aim_point};
      detail::worth_of_last(table_.turn, search_.evaluator(), {plan.steps.data(), step + 1}, from,
                            tracer_);
    }
  }

  template <class Weight>
  void trace_category(float value, float share) {
    kit::trace_term(tracer_,
                    Term{name_of<Weight>, value, share, CategoryBlend::weighed(share, value)});
  }

  Search& search_;
  Tracer& tracer_;
  Table& table_ = search_.table;
  bool may_go_on_ = false; ///< Whether any bundle could be followed by another skill.
};

} // namespace wits::tactician::detail
