// Checks that every index in a trace leads somewhere.
#pragma once

#include <wits/trace/model.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace wits::trace::detail {

class Audit {
public:
  static constexpr std::size_t most_positions = 65'536;
  static constexpr std::size_t most_bundles = 16'777'216;

  /// The first fault, or nothing.
  static std::string of(const Trace& trace) {
    for (std::size_t index = 0; index < trace.decisions.size(); ++index) {
      const Audit audit{trace, trace.decisions[index]};
      if (!audit.fault_.empty()) {
        return "decisions[" + std::to_string(index) + "]: " + audit.fault_;
      }
    }
    return {};
  }

private:
  Audit(const Trace& trace, const Decision& decision) : decision_{decision} {
    below(decision.map, "map", trace.maps.size(), "maps");
    below(decision.actor, "actor", decision.units.size(), "units");
    below(decision.pick, "pick", decision.options.size(), "options");
    if (decision.bundles) {
      below(decision.bundles->pattern, "pattern", trace.patterns.size(), "patterns");
      positions_ = fault_.empty() ? trace.patterns[decision.bundles->pattern].size() : 0;
      leads_ = decision.bundles->leads.size();
      examine(*decision.bundles);
    }
    for (const Option& option : decision.options) {
      below(option.target, "an option's target", decision.units.size(), "units");
      below(option.lead, "an option's lead", leads_, "leads");
      below(option.position, "an option's position", positions_, "positions");
      demand(option.score || !option.veto.empty(), "an option has neither a score nor a veto");
      examine(option.terms);
    }
  }

  void examine(const Bundles& bundles) {
    demand(positions_ <= most_positions, "its pattern has more than 65,536 positions");
    demand(positions_ * leads_ <= most_bundles, "it has more than 16,777,216 bundles");
    below(bundles.start, "start", positions_, "positions");
    for (const ClosedPositions& closed : bundles.closed) {
      for (const std::uint32_t position : closed.positions) {
        below(position, "a closed position", positions_, "positions");
      }
    }
    examine(bundles.movement);
    examine(bundles.target);
    examine(bundles.action);
    for (const Lead& lead : bundles.leads) {
      below(lead.target, "a lead's target", decision_.units.size(), "units");
      std::uint64_t covered = 0;
      for (const auto& [length, outcome] : lead.runs) {
        below(outcome, "a run's outcome", lead.outcomes.size(), "outcomes");
        covered += length;
      }
      demand(covered <= positions_, "a lead's runs cover more positions than its pattern has");
      for (const Outcome& outcome : lead.outcomes) {
        for (const std::uint32_t hit : outcome.hits) {
          below(hit, "a hit", bundles.hit_units.size(), "hit_units");
        }
      }
    }
  }

  template <class TermOrColumn>
  void examine(const std::vector<TermOrColumn>& terms) {
    for (const TermOrColumn& term : terms) {
      below(term.knob, "a term's knob", decision_.knobs.size(), "knobs");
      examine(term.terms);
    }
  }

  void below(Index index, const char* name, std::size_t count, const char* things) {
    if (fault_.empty() && index && *index >= count) {
      fault_ = name + (" is " + std::to_string(*index)) + ", but the number of " + things + " is " +
               std::to_string(count);
    }
  }

  void demand(bool holds, const char* otherwise) {
    if (fault_.empty() && !holds) {
      fault_ = otherwise;
    }
  }

  const Decision& decision_;
  std::size_t positions_ = 0;
  std::size_t leads_ = 0;
  std::string fault_;
};

} // namespace wits::trace::detail
