// The definitions of <wits/trace/explain.hpp>.
#pragma once

#include <wits/trace/detail/table.hpp>
#include <wits/trace/explain.hpp>
#include <wits/trace/terms.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

// NOLINTBEGIN(misc-definitions-in-headers): they are inline, or else only one file includes them
namespace wits {
namespace trace::detail {

/// The words and the point, or nothing if there is no point.
inline std::string placed(const char* words, const std::optional<Point>& point) {
  return point ? words + (' ' + figures(*point)) : "";
}

inline bool passes(const Test& test) {
  const float left = test.left.contribution;
  const float right = test.right.contribution;
  return (test.is.ends_with('=') && left == right) ||
         (test.is.starts_with('<') ? left < right : left > right);
}

/// An option's terms, then its remarks and its steps, then its tests with the terms of their two
/// sides.
inline void add_details(Table& table, const Decision& decision, const Option& option) {
  table.add(terms_of(decision, option), "  ");
  for (const std::string& remark : option.remarks) {
    table.add({"", "", "", "", remark});
  }
  for (const TurnStep& step : option.steps) {
    table.add({"  step: " + step.label + placed(" at", step.at), "", "",
               step.score ? figure(*step.score) : "",
               step.cost ? "costs " + figure(*step.cost) : ""});
  }
  for (const Test& test : option.tests) {
    table.add({"  test: " + test.left.name + ' ' + test.is + ' ' + test.right.name, "", "", "",
               passes(test) ? "passed" : "failed"});
    table.add_term(test.left, "    ");
    table.add_term(test.right, "    ");
  }
}

inline Table::Row heading_of(const Option& option, bool is_picked) {
  std::string name = option.label;
  if (option.score) {
    name += placed(" at", option.at) + placed(", then to", option.ends_at);
  }
  std::string remark = option.eligible ? "eligible" : "";
  if (!option.veto.empty()) {
    remark = "vetoed: " + option.veto;
  }
  return {name, "", "", option.score ? figure(*option.score) : "", is_picked ? "picked" : remark};
}

} // namespace trace::detail

WITS_DETAIL_TOOL std::string explain(const trace::Decision& decision, std::size_t detailed) {
  using namespace trace::detail;
  Table table;
  table.add({"option", "raw", "weight", "contribution"});
  std::size_t rank = 0;
  for (const std::uint32_t place : ranking_of(decision)) {
    const trace::Option& option = decision.options[place];
    table.add(heading_of(option, decision.pick == place));
    if (rank++ < detailed || decision.pick == place) {
      add_details(table, decision, option);
    }
  }

  std::string summary = decision.title.empty() ? "The AI" : decision.title;
  summary += decision.pick ? " picks " + decision.options[*decision.pick].label : " picks nothing";
  if (decision.threshold) {
    summary += "; the threshold is " + figure(*decision.threshold);
  }
  return harmless(summary) + '\n' + table.text();
}

WITS_DETAIL_TOOL std::string explain(const Trace& trace, std::size_t detailed) {
  std::string text;
  for (const trace::Decision& decision : trace.decisions) {
    text += (text.empty() ? "" : "\n") + wits::explain(decision, detailed);
  }
  return text;
}

} // namespace wits
// NOLINTEND(misc-definitions-in-headers)
