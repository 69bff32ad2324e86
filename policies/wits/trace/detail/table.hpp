// Rows of a name, three numbers and a remark, set out as text.
#pragma once

#include <wits/trace/detail/figure.hpp>
#include <wits/trace/model.hpp>

#include <range/v3/algorithm/count_if.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace wits::trace::detail {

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
    return static_cast<std::size_t>(ranges::count_if(
        text, [](char letter) { return (static_cast<unsigned char>(letter) & 0xC0U) != 0x80U; }));
  }

  std::vector<Row> rows_;
  std::array<std::size_t, 5> widths_{};
};

} // namespace wits::trace::detail
