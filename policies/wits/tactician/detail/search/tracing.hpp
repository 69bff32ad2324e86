// Shows a tracer every position and every bundle, with pruning off.
#pragma once

#include <wits/core/name.hpp>
#include <wits/core/tracing.hpp>
#include <wits/tactician/detail/search/search.hpp>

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
    for (std::size_t pair = 0; search_.status() && pair < table_.bounds.size; ++pair) {
      for (std::size_t tile = 0; tile < table_.positions.tiles; ++tile) {
        const TileScores found = search_.score_tile(pair, tile, -infinity);
        for_each_bit(table_.positions.open_positions(tile), [&](std::size_t lane) {
          trace_bundle(pair, tile * tile_size + lane, found.scores[lane]);
        });
      }
    }
    search_.advance(steps);
    if (const Result<Bundle> pick = search_.result()) {
      tracer_.threshold(search_.threshold());
      tracer_.picked(*pick, pick->score);
    }
  }

private:
  struct VetoReason : NoTracer {
    std::string_view reason;
    void vetoed(std::string_view given) { reason = given; }
  };

  static bool has(TileMask mask, std::size_t index) {
    return (mask >> index % tile_size & 1U) != 0;
  }

  void trace_battlefield() {
    if constexpr (requires { tracer_.battlefield(TracedBattlefield{}); }) {
      float points = 0;
      if constexpr (Rules::action_points) {
        points = table_.positions.points_left_at(table_.positions.start_index);
      }
      tracer_.battlefield(TracedBattlefield{
          Rules::Metric::layout, Rules::Metric::cell_size, Rules::has.own_places,
          Rules::traces_outcomes, Rules::has.move_after_acting, table_.acting_place_share,
          Rules::action_points, points, table_.turn.bodies, table_.positions.occupancy.walls()});
    }
  }

  void trace_position(std::size_t index) {
    auto& positions = table_.positions;
    if (!Rules::has.own_places && index != positions.start_index && table_.turn.move_radius == 0) {
      return;
    }
    const std::size_t tile = index / tile_size;
    tracer_.option(TracedPosition{static_cast<std::uint32_t>(index),
                                  positions.template position<float>(index)});
    if (!has(positions.open_positions(tile), index)) {
      const bool is_walled_off = has(positions.walled_off(tile, table_.turn.start), index);
      tracer_.vetoed(has(positions.occupied(tile), index) ? "Occupied"
                     : is_walled_off                      ? "BehindWall"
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
          search_.evaluator(),
          Blow<AnyTurn, StandpointIn<AnyTurn>>{turn, skill, unit, index, from});
      if (worth.changes) {
        *last++ = static_cast<std::uint32_t>(index);
        value += worth.value;
      }
    });
    std::sort(table_.unit_list, last);
    hits = {table_.unit_list, last};
    return value;
  }

  /// Why a pair that is in range and would change someone is illegal, or nothing.
  std::string_view veto_of(const SkillTarget& pair, std::size_t position) {
    const std::size_t tile = position / tile_size;
    if constexpr (Rules::action_points) {
      if (!search_.lookahead().can_afford(pair, position)) {
        return "NotEnoughPoints";
      }
    }
    if (pair.needs_sight && has(table_.positions.hidden_from(tile, pair.aim), position)) {
      return "OutOfSight";
    }
    if constexpr (Rules::has.bodies_stop_shots) {
      if (pair.is_blockable && has(table_.positions.screened_from(tile, pair.aim), position)) {
        return "BodyInTheWay";
      }
    }
    VetoReason veto;
    detail::game_allows_shot(table_, search_.evaluator(), pair, position, veto);
    return veto.reason;
  }

  void trace_bundle(std::size_t index, std::size_t position, float score) {
    const SkillTarget& pair = table_.pairs[index];
    TracedBundle traced{table_.bundle(pair, position, 0), static_cast<std::uint32_t>(position), {}};
    float movement = table_.positions.movement_of(pair.acts()).of_position[position];
    float target = pair.target_value;
    float action = 0;
    std::array<TracedStep, Rules::has.horizon + 1> later{};
    if (pair.acts()) {
      std::string_view veto = "OutOfRange";
      if (detail::in_range<Rules>(pair, traced.bundle.destination) &&
          detail::game_allows_reach(table_, search_.evaluator(), pair, position)) {
        action = list_hits(pair, position, traced.hits);
        veto = traced.hits.empty() ? "ChangesNothing" : veto_of(pair, position);
      }
      if (!veto.empty()) {
        kit::trace_veto(tracer_, traced, veto);
        return;
      }
      if constexpr (Rules::traces_outcomes) {
        trace_outcomes(pair, position, traced.hits);
      }
      if constexpr (Rules::bundles_move_on) {
        traced.end_index = table_.ends[position];
      }
      if constexpr (Rules::action_points) {
        const auto plan = search_.lookahead().best_plan(index, position);
        trace_later_steps(plan, position, later);
        traced.end_index = static_cast<std::uint32_t>(plan.end);
        traced.later = {later.data(), plan.length - 1};
        movement = plan.movement;
        target = plan.target;
        action = plan.action;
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
    const auto& skill = table_.turn.skills[pair.skill];
    for (const std::uint32_t index : hits) {
      const auto& unit = table_.turn.units[index];
      const Blow<AnyTurn, StandpointIn<AnyTurn>> blow{table_.turn, skill, unit, index,
                                                      table_.positions.standpoint(position)};
      detail::expected_worth(search_.evaluator(), blow,
                             OutcomeTracer<Tracer>{tracer_, 0, pair.skill});
    }
  }

  void trace_later_steps(const auto& plan, std::size_t position, std::span<TracedStep> later) {
    const auto from = table_.positions.standpoint(position);
    for (std::uint32_t step = 1; step < plan.length; ++step) {
      const SkillTarget& pair = *plan.steps[step];
      later[step - 1] = {pair.skill, pair.target, plan.shares[step]};
      detail::later_worth(table_.turn, search_.evaluator(), pair, from,
                          AfterSteps<AnyTurn>{table_.turn, {plan.steps.data(), step}, from},
                          OutcomeTracer<Tracer>{tracer_, step, pair.skill});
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
};

} // namespace wits::tactician::detail
