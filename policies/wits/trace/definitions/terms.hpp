// The definitions of <wits/trace/terms.hpp>.
#pragma once

#include <wits/core/math.hpp>
#include <wits/trace/terms.hpp>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

// NOLINTBEGIN(misc-definitions-in-headers): they are inline, or else only one file includes them
namespace wits::trace {

namespace detail {

inline std::vector<Term> row_of(const std::vector<Column>& columns, std::uint32_t row) {
  std::vector<Term> terms;
  for (const Column& column : columns) {
    const auto raw = row < column.raw.size() ? column.raw[row] : std::nullopt;
    if (raw && column.weight != 0) {
      terms.push_back({column.name, *raw, column.weight, weighed(column.weight, *raw), column.knob,
                       column.join, row_of(column.terms, row)});
    }
  }
  return terms;
}

inline Term sum_of(std::string name, float weight, std::vector<Term> terms) {
  float raw = 0;
  for (const Term& term : terms) {
    raw += term.contribution;
  }
  return {std::move(name), raw, weight, weighed(weight, raw), {}, "sum", std::move(terms)};
}

/// "on ogre", or "on ogre: 30 damage".
inline std::string hit_name(const Decision& decision, const Bundles& bundles, std::uint32_t hit) {
  std::string name = "on " + unit_name(decision.units, bundles.hit_units[hit]);
  if (hit < bundles.hit_names.size() && !bundles.hit_names[hit].empty()) {
    name += ": " + bundles.hit_names[hit];
  }
  return name;
}

/// The terms of standing on a position, or of acting there and ending on a better one.
inline std::vector<Term> movement_terms(const Bundles& bundles, std::uint32_t position, Index end) {
  if (!end) {
    return row_of(bundles.movement, position);
  }
  const float share = bundles.acting_share.value_or(0);
  std::vector<Term> terms;
  terms.push_back(sum_of("where it acts", share, row_of(bundles.movement, position)));
  terms.push_back(sum_of("where it ends", 1 - share, row_of(bundles.movement, *end)));
  return terms[1].raw > terms[0].raw ? std::move(terms) : std::move(terms[0].terms);
}

inline std::vector<Term> target_terms(const Bundles& bundles, const Lead& lead) {
  return lead.aim ? row_of(bundles.target, *lead.aim) : std::vector<Term>{};
}

WITS_DETAIL_TOOL std::vector<std::uint32_t> ranking_of(const Decision& decision) {
  std::vector<std::uint32_t> order(decision.options.size());
  std::iota(order.begin(), order.end(), 0U);
  const auto standing = [&](std::uint32_t place) {
    const Option& option = decision.options[place];
    return std::tuple{option.veto.empty(), larger(-infinity, option.score.value_or(-infinity)),
                      decision.pick == place, ~place};
  };
  std::sort(order.begin(), order.end(),
            [&](std::uint32_t a, std::uint32_t b) { return standing(a) > standing(b); });
  return order;
}

} // namespace detail

WITS_DETAIL_TOOL std::vector<Term> terms_of(const Decision& decision, const Option& option) {
  if (!option.terms.empty() || !decision.bundles || !option.lead || !option.position ||
      *option.lead >= decision.bundles->leads.size()) {
    return option.terms;
  }
  const Bundles& bundles = *decision.bundles;
  const Lead& lead = bundles.leads[*option.lead];
  const Outcome* outcome = detail::outcome_at(lead, *option.position);
  bool is_legal = outcome != nullptr && outcome->veto.empty();
  for (const ClosedPositions& closed : bundles.closed) {
    for (const std::uint32_t position : closed.positions) {
      is_legal = is_legal && position != *option.position;
    }
  }
  if (!is_legal) {
    return {};
  }

  std::vector<Term> hits;
  hits.reserve(outcome->hits.size());
  for (const std::uint32_t hit : outcome->hits) {
    const float chance = outcome->chances.empty() ? 1 : outcome->chances[hits.size()];
    hits.push_back(detail::sum_of(detail::hit_name(decision, bundles, hit), chance,
                                  detail::row_of(bundles.action, hit)));
  }
  const Categories& acting = option.position == bundles.start ? bundles.act : bundles.move_and_act;
  const auto [movement, target, action] = lead.aim ? acting : bundles.move;
  const float sum = movement + target + action;
  const float total = sum > 0 ? sum : 1;
  std::vector<Term> aims = detail::target_terms(bundles, lead);
  for (const LaterStep& step : outcome->later) {
    const Lead& later = bundles.leads[step.lead];
    aims.push_back(
        detail::sum_of("then " + later.label, step.share, detail::target_terms(bundles, later)));
  }
  std::vector<Term> terms;
  terms.push_back(detail::sum_of("MovementCategory", movement / total,
                                 detail::movement_terms(bundles, *option.position, outcome->end)));
  terms.push_back(detail::sum_of("TargetCategory", target / total, std::move(aims)));
  terms.push_back(detail::sum_of("ActionCategory", action / total, std::move(hits)));
  return terms;
}

} // namespace wits::trace
// NOLINTEND(misc-definitions-in-headers)
