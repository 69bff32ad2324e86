// Finishing a Tactician's recorded bundles, and making options of the best of them.
#pragma once

#include <wits/trace/knob_list.hpp>
#include <wits/trace/model.hpp>
#include <wits/trace/terms.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace wits::trace::detail {

/// The best bundle of a lead, or why it has none.
struct Leader {
  std::string key;
  std::uint32_t skill;
  std::optional<float> score{};
  std::uint32_t position = 0;
  std::string veto{};
  bool is_in_range = false; ///< From the position that the veto is of.
};

/// Each ticket as its place in their order, which is all that a draw needs.
template <class Ticket>
std::vector<std::uint32_t> ranks_of(const std::vector<Ticket>& tickets) {
  std::vector<Ticket> sorted = tickets;
  std::sort(sorted.begin(), sorted.end());
  std::vector<std::uint32_t> ranks;
  ranks.reserve(tickets.size());
  for (const Ticket& ticket : tickets) {
    ranks.push_back(static_cast<std::uint32_t>(
        std::lower_bound(sorted.begin(), sorted.end(), ticket) - sorted.begin()));
  }
  return ranks;
}

/// Marks the weights in a column as untraced.
inline void mark_untraced(std::vector<Knob>& knobs, const Column& column) {
  if (column.knob) {
    KnobList::state(knobs, knobs[*column.knob].name, KnobEffect::untraced);
  }
  for (const Column& inner : column.terms) {
    mark_untraced(knobs, inner);
  }
}

/// Turns the aim rows by which later steps were recorded into leads.
inline void number_later_steps(Bundles& bundles, std::size_t aims) {
  std::vector<std::uint32_t> lead_of_aim(aims);
  for (std::uint32_t lead = 0; lead < bundles.leads.size(); ++lead) {
    if (const Index aim = bundles.leads[lead].aim) {
      lead_of_aim[*aim] = lead;
    }
  }
  for (Lead& lead : bundles.leads) {
    for (Outcome& outcome : lead.outcomes) {
      for (LaterStep& step : outcome.later) {
        step.lead = lead_of_aim[step.lead];
      }
    }
  }
}

inline void take_blend(Bundles& bundles, const Bundles& blended) {
  bundles.blend = blended.blend;
  bundles.move = blended.move;
  // A unit that may move on is weighed as one that moves, even where it acts from the start.
  bundles.act = bundles.acting_share ? blended.move_and_act : blended.act;
  bundles.move_and_act = blended.move_and_act;
  bundles.has_selector = blended.has_selector;
}

struct BundleOptions {
  const Bundles& bundles;
  const std::vector<Point>& points;
  const std::vector<Leader>& leaders;
  const std::vector<float>& costs; ///< By skill. Without them an option has no steps.
  bool has_map;

  /// A lead from one position, or its veto if it has no score.
  [[nodiscard]] Option at(std::uint32_t index, std::optional<float> score,
                          std::uint32_t position) const {
    const Lead& lead = bundles.leads[index];
    Option option{lead.label, score};
    option.target = lead.target;
    option.aim_at = lead.aim_at;
    option.lead = index;
    const Outcome* outcome = score ? outcome_at(lead, position) : nullptr;
    if (outcome == nullptr) {
      option.veto = leaders[index].veto;
      return option;
    }
    option.position = position;
    if (has_map) {
      option.at = points[position];
    }
    if (outcome->end) {
      option.ends_at = points[*outcome->end];
    }
    const auto add_step = [&](std::uint32_t step) {
      const std::uint32_t skill = leaders[step].skill;
      if (skill < costs.size()) {
        option.steps.push_back(
            {bundles.leads[step].label, option.at, bundles.leads[step].target, costs[skill]});
      }
    };
    add_step(index);
    for (const LaterStep& later : outcome->later) {
      add_step(later.lead);
    }
    return option;
  }
};

} // namespace wits::trace::detail
