// A decision as a text table.
#pragma once

#include <wits/trace/model.hpp>
#include <wits/trace/terms.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wits {
namespace trace::detail {

inline std::string figure(float value) {
  if (std::isnan(value)) {
    return "NaN";
  }
  std::array<char, 32> digits{};
  const auto end = std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.F,
                                 std::chars_format::general, 5);
  return {digits.data(), end.ptr};
}

/// With `?` for each control character, so that a name cannot drive a terminal.
inline std::string harmless(std::string_view text) {
  std::string shown;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte >= 0x80 && byte < 0xA0 && shown.ends_with('\xC2')) {
      shown.back() = '?';
    } else {
      shown += byte < 0x20 || byte == 0x7F ? '?' : letter;
    }
  }
  return shown;
}

class Table {
public:
  /// A name, three numbers and a remark.
  using Row = std::array<std::string, 5>;

  void add(Row row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      row[column] = harmless(row[column]);
      widths_[column] = std::clamp(letters_in(row[column]), widths_[column], widest);
    }
    rows_.push_back(std::move(row));
  }

  void add(const std::vector<Term>& terms, const std::string& indent) {
    for (const Term& term : terms) {
      add_term(term, indent);
    }
  }

  void add_term(const Term& term, const std::string& indent) {
    add({indent + term.name, figure(term.raw), figure(term.weight), figure(term.contribution)});
    add(term.terms, indent + "  ");
  }

  [[nodiscard]] std::string text() const {
    std::string all;
    for (const Row& row : rows_) {
      const auto padding = [&](std::size_t column) {
        const std::size_t letters = letters_in(row[column]);
        return std::string(letters < widths_[column] ? widths_[column] - letters : 0, ' ');
      };
      all += row[0] + padding(0);
      for (std::size_t column = 1; column < 4; ++column) {
        all += "  " + padding(column) + row[column];
      }
      all += "  " + row[4];
      all.erase(all.find_last_not_of(' ') + 1);
      all += '\n';
    }
    return all;
  }

private:
  static constexpr std::size_t widest = 64;

  static std::size_t letters_in(std::string_view text) {
    return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), [](char letter) {
      return (static_cast<unsigned char>(letter) & 0xC0U) != 0x80U;
    }));
  }

  std::vector<Row> rows_;
  std::array<std::size_t, 5> widths_{};
};

/// The words and the point, or nothing if there is no point.
inline std::string placed(const char* words, const std::optional<Point>& point) {
  return point ? words + (" (" + figure((*point)[0]) + ", " + figure((*point)[1]) + ')') : "";
}

inline bool passes(const Test& test) {
  const float left = test.left.contribution;
  const float right = test.right.contribution;
  return (test.is.ends_with('=') && left == right) ||
         (test.is.starts_with('<') ? left < right : left > right);
}

/// An option's terms, then its steps, then its tests with the terms of their two sides.
inline void add_details(Table& table, const Decision& decision, const Option& option) {
  table.add(terms_of(decision, option), "  ");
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

/// Every option, best first, with its score or its veto. The pick and the best `detailed` options
/// also show each policy's raw value, weight and contribution, and their steps and tests.
inline std::string explain(const trace::Decision& decision, std::size_t detailed = SIZE_MAX) {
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

/// Each decision in turn, with an empty line between them.
inline std::string explain(const Trace& trace, std::size_t detailed = SIZE_MAX) {
  std::string text;
  for (const trace::Decision& decision : trace.decisions) {
    text += (text.empty() ? "" : "\n") + wits::explain(decision, detailed);
  }
  return text;
}

} // namespace wits
