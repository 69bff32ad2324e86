// Checks that every index in a trace leads somewhere, and that showing it is affordable.
#pragma once

#include <wits/trace/model.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace wits::trace::detail {

class Audit {
public:
  static constexpr std::size_t most_positions = 65'536;
  static constexpr std::size_t most_bundles = 16'777'216;
  static constexpr std::uint64_t most_terms_per_byte = 32;

  /// The first fault of a trace that was read from so many bytes, or nothing.
  static std::string of(const Trace& trace, std::size_t bytes) {
    std::uint64_t terms = 0;
    for (std::size_t index = 0; index < trace.decisions.size(); ++index) {
      Audit audit{trace, trace.decisions[index]};
      terms += audit.rebuilt_terms_;
      audit.demand(terms <= most_terms_per_byte * bytes,
                   "the bundles unpack to more than 32 terms for each byte of the file");
      if (!audit.fault_.empty()) {
        return "decisions[" + std::to_string(index) + "]: " + audit.fault_;
      }
    }
    return {};
  }

private:
  static constexpr std::size_t bytes_per_term = 32;
  static constexpr std::size_t cheap_steps = 64; ///< Positions or runs passed in a term's time.

  Audit(const Trace& trace, const Decision& decision) : decision_{decision} {
    below(decision.map, "map", trace.maps.size(), "maps");
    below(decision.side, "side", trace.sides.size(), "sides");
    below(decision.actor, "actor", decision.units.size(), "units");
    below(decision.pick, "pick", decision.options.size(), "options");
    if (decision.bundles) {
      below(decision.bundles->pattern, "pattern", trace.patterns.size(), "patterns");
      positions_ = fault_.empty() ? trace.patterns[decision.bundles->pattern].size() : 0;
      leads_ = decision.bundles->leads.size();
      examine(*decision.bundles);
    }
    std::vector<bool> is_candidate(decision.options.size());
    for (const Candidate& candidate : decision.candidates) {
      below(candidate.option, "a candidate's option", decision.options.size(), "options");
      if (fault_.empty() && candidate.option) {
        is_candidate[*candidate.option] = true;
      }
    }
    std::size_t index = 0;
    for (const Option& option : decision.options) {
      below(option.target, "an option's target", decision.units.size(), "units");
      below(option.lead, "an option's lead", leads_, "leads");
      below(option.position, "an option's position", positions_, "positions");
      demand(is_candidate[index++] || option.score || !option.veto.empty(),
             "an option has neither a score nor a veto");
      examine_units(option.harmed, "an ally that is harmed");
      examine(option.tie_breaks);
      below(option.actor, "an option's actor", decision.units.size(), "units");
      examine(option.terms);
      for (const Test& test : option.tests) {
        demand(test.is == "<" || test.is == "<=" || test.is == ">" || test.is == ">=",
               R"(a test's "is" must be "<", "<=", ">" or ">=")");
        examine_term(test.left);
        examine_term(test.right);
      }
      for (const TurnStep& step : option.steps) {
        below(step.target, "a step's target", decision.units.size(), "units");
        below(step.actor, "a step's actor", decision.units.size(), "units");
      }
      if (fault_.empty() && option.lead && option.terms.empty()) {
        rebuilt_terms_ += terms_by_lead_[*option.lead];
      }
    }
  }

  void examine(const Bundles& bundles) {
    demand(positions_ <= most_positions, "its pattern has more than 65,536 positions");
    demand(positions_ * leads_ <= most_bundles, "it has more than 16,777,216 bundles");
    below(bundles.start, "start", positions_, "positions");
    demand(bundles.hit_names.empty() || bundles.hit_names.size() == bundles.hit_units.size(),
           "hit_names must be as long as hit_units");
    std::uint64_t closed_count = 0;
    for (const ClosedPositions& closed : bundles.closed) {
      closed_count += 1 + closed.positions.size();
      for (const std::uint32_t position : closed.positions) {
        below(position, "a closed position", positions_, "positions");
      }
    }
    examine_board(bundles);
    examine(bundles.movement);
    examine(bundles.target);
    examine(bundles.action);
    const std::uint64_t terms_of_aim = size_of(bundles.target);
    const std::uint64_t terms_of_end = size_of(bundles.movement);
    const std::uint64_t terms_of_any = terms_of_end + terms_of_aim + closed_count / cheap_steps;
    const std::uint64_t terms_of_hit = size_of(bundles.action);
    for (const Lead& lead : bundles.leads) {
      below(lead.target, "a lead's target", decision_.units.size(), "units");
      std::uint64_t covered = 0;
      for (const auto& [length, outcome] : lead.runs) {
        below(outcome, "a run's outcome", lead.outcomes.size(), "outcomes");
        covered += length;
      }
      demand(covered <= positions_, "a lead's runs cover more positions than its pattern has");
      std::uint64_t most = 0;
      for (const Outcome& outcome : lead.outcomes) {
        most = (std::max)(most, examine(outcome, bundles) + outcome.hits.size() * terms_of_hit +
                                    outcome.later.size() * terms_of_aim +
                                    (outcome.end ? terms_of_end : 0));
      }
      terms_by_lead_.push_back(terms_of_any + most + lead.runs.size() / cheap_steps);
    }
  }

  void examine_board(const Bundles& bundles) {
    demand(bundles.tickets.empty() || bundles.tickets.size() == positions_,
           "there must be a ticket for each position, or none");
    for (std::size_t index = 0; index < bundles.waypoints.size(); ++index) {
      below(bundles.waypoints[index].before, "a waypoint's \"before\"", index, "earlier waypoints");
      examine_units(bundles.waypoints[index].reactions, "a reaction");
    }
    for (const Place& place : bundles.places) {
      below(place.route, "a place's route", bundles.waypoints.size(), "waypoints");
      examine_units(place.seen_by, "a unit that sees a place");
      demand(place.cover.size() == place.seen_by.size(), "cover must be as long as seen_by");
    }
  }

  void examine_units(const std::vector<std::uint32_t>& units, const char* name) {
    for (const std::uint32_t unit : units) {
      below(unit, name, decision_.units.size(), "units");
    }
  }

  /// Returns the size of the terms that name its hits and its later steps.
  std::uint64_t examine(const Outcome& outcome, const Bundles& bundles) {
    demand(outcome.chances.empty() || outcome.chances.size() == outcome.hits.size(),
           "an outcome must have a chance for each hit, or none");
    std::vector<std::uint32_t> hits = outcome.hits;
    std::sort(hits.begin(), hits.end());
    demand(std::adjacent_find(hits.begin(), hits.end()) == hits.end(),
           "an outcome has the same hit twice");
    below(outcome.end, "an outcome's end", positions_, "positions");
    std::uint64_t size = 0;
    for (const LaterStep& step : outcome.later) {
      below(step.lead, "a later step's lead", leads_, "leads");
      size += fault_.empty() ? size_of(bundles.leads[step.lead].label) : 0;
    }
    for (const std::uint32_t hit : hits) {
      below(hit, "a hit", bundles.hit_units.size(), "hit_units");
      if (fault_.empty()) {
        const std::uint32_t unit = bundles.hit_units[hit];
        size += unit < decision_.units.size() ? size_of(decision_.units[unit].name) : 1;
        size += bundles.hit_names.empty() ? 0 : bundles.hit_names[hit].size() / bytes_per_term;
      }
    }
    return size;
  }

  /// In terms, of which one with a long name counts as several.
  static std::uint64_t size_of(const std::string& name) { return 1 + name.size() / bytes_per_term; }

  static std::uint64_t size_of(const std::vector<Column>& columns) {
    std::uint64_t size = 0;
    for (const Column& column : columns) {
      size += size_of(column.name) + column.join.size() / bytes_per_term + size_of(column.terms);
    }
    return size;
  }

  template <class TermOrColumn>
  void examine(const std::vector<TermOrColumn>& terms) {
    for (const TermOrColumn& term : terms) {
      examine_term(term);
    }
  }

  template <class TermOrColumn>
  void examine_term(const TermOrColumn& term) {
    below(term.knob, "a term's knob", decision_.knobs.size(), "knobs");
    examine(term.terms);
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
  std::vector<std::uint64_t> terms_by_lead_; ///< The most that terms_of() makes of one bundle.
  std::uint64_t rebuilt_terms_ = 0;
  std::string fault_;
};

} // namespace wits::trace::detail
