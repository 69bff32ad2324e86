// The ways in which a Tactician's trace is kept small.
#pragma once

#include <wits/core/math.hpp>
#include <wits/trace/model.hpp>

#include <range/v3/algorithm/find_if.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace wits::trace::detail {

/// The index of an equal value, which is added if there is none. Only the latest are searched, so
/// that the time stays linear where all differ.
template <class Value>
std::uint32_t intern(std::vector<Value>& values, Value&& value) {
  constexpr std::size_t latest = 256;
  const std::size_t first = values.size() > latest ? values.size() - latest : 0;
  for (std::size_t index = values.size(); index > first; --index) {
    if (values[index - 1] == value) {
      return static_cast<std::uint32_t>(index - 1);
    }
  }
  values.push_back(std::forward<Value>(value));
  return static_cast<std::uint32_t>(values.size() - 1);
}

/// A game's own combinator may skip operands, so rows need not all have the same terms.
inline void add_row(std::vector<Column>& columns, std::size_t row, const std::vector<Term>& terms) {
  auto column = columns.begin();
  for (const Term& term : terms) {
    column = std::find_if(column, columns.end(), [&](const Column& other) {
      return other.name == term.name && other.weight == term.weight;
    });
    if (column == columns.end()) {
      column = columns.insert(column, {term.name, term.weight, term.knob, term.join});
    }
    column->raw.resize(row);
    column->raw.emplace_back(term.raw);
    add_row(column->terms, row, term.terms);
    ++column;
  }
}

/// Closed positions are never offered, and join the run that follows them.
inline void extend_runs(Lead& lead, std::uint32_t& covered, std::uint32_t position,
                        Outcome&& outcome) {
  const std::uint32_t place = detail::intern(lead.outcomes, std::move(outcome));
  if (lead.runs.empty() || lead.runs.back()[1] != place) {
    lead.runs.push_back({0, place});
  }
  lead.runs.back()[0] += position + 1 - covered;
  covered = position + 1;
}

inline void close_position(std::vector<ClosedPositions>& closed, std::uint32_t position,
                           std::string_view veto) {
  auto group =
      ranges::find_if(closed, [&](const ClosedPositions& other) { return other.veto == veto; });
  if (group == closed.end()) {
    group = closed.insert(group, {std::string{veto}});
  }
  group->positions.push_back(position);
}

/// Decisions share one list of offsets, which is good to a five-thousandth of its size.
inline void share_pattern(Trace& trace, Bundles& bundles, std::vector<Point> points) {
  constexpr float steps = 10'000;
  bundles.origin = points.empty() ? Point{} : points[0];
  bundles.scale = 0;
  for (Point& point : points) {
    point = {point[0] - bundles.origin[0], point[1] - bundles.origin[1]};
    bundles.scale = larger(bundles.scale, larger(absolute(point[0]), absolute(point[1])));
  }
  for (Point& point : points) {
    for (float& along : point) {
      along = bundles.scale > 0 ? std::round(along / bundles.scale * steps) / steps : 0;
    }
  }
  const auto is_close = [](const Point& a, const Point& b) {
    return absolute(a[0] - b[0]) < 1.5F / steps && absolute(a[1] - b[1]) < 1.5F / steps;
  };
  const auto same = ranges::find_if(trace.patterns, [&](const auto& old) {
    return std::equal(old.begin(), old.end(), points.begin(), points.end(), is_close);
  });
  bundles.pattern = static_cast<std::uint32_t>(same - trace.patterns.begin());
  if (same == trace.patterns.end()) {
    trace.patterns.push_back(std::move(points));
  }
}

} // namespace wits::trace::detail
