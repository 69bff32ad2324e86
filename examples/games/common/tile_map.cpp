#include "games/common/tile_map.hpp"

#include "games/common/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <optional>
#include <string>

namespace common {
namespace {

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

bool same_word(std::string_view written, std::string_view lower_case) {
  return std::equal(
      written.begin(), written.end(), lower_case.begin(), lower_case.end(),
      [](unsigned char letter, char wanted) { return std::tolower(letter) == wanted; });
}

class MapReader {
public:
  MapReader(std::string_view text, std::string_view source) : rest_{text}, source_{source} {}

  TileMap read() {
    const std::string_view type = header("type", "type octile");
    if (!same_word(type, "octile") && !same_word(type, "octile-corner")) {
      fail(R"(the known types are "octile" and "octile-corner")");
    }
    TileMap map;
    map.height = side("height");
    map.width = side("width");
    if (!header("map", "map").empty()) {
      fail("nothing may follow \"map\" on its line");
    }
    for (int row = 0; row < map.height; ++row) {
      read_row(map, row);
    }
    while (const auto line = next_line()) {
      if (!line->empty()) {
        fail(fmt::format("there are more rows than the height of {}", map.height));
      }
    }
    return map;
  }

private:
  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError{fmt::format("{}:{}: {}", source_, line_number_, cause)};
  }

  std::optional<std::string_view> next_line() {
    ++line_number_;
    if (rest_.empty()) {
      return std::nullopt;
    }
    const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
    rest_.remove_prefix(line.size());
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
    return trimmed(line);
  }

  /// What follows the keyword.
  std::string_view header(std::string_view keyword, std::string_view expected) {
    const auto line = next_line();
    if (!line) {
      fail(fmt::format("expected \"{}\", but the file ends", expected));
    }
    const std::string_view word = line->substr(0, line->find_first_of(" \t"));
    if (!same_word(word, keyword)) {
      fail(fmt::format(R"(expected "{}"{}, but found "{}")", expected,
                       line_number_ == 1 ? " in UTF-8" : "", printable(line->substr(0, 40))));
    }
    return trimmed(line->substr(word.size()));
  }

  int side(std::string_view keyword) {
    const std::string digits{header(keyword, fmt::format("{} NUMBER", keyword))};
    int length = 0;
    const char* end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, length).ptr != end || length < 1 ||
        length > TileMap::longest_side) {
      fail(fmt::format("the {} must be a whole number from 1 to {}, but is \"{}\"", keyword,
                       TileMap::longest_side, printable(digits.substr(0, 40))));
    }
    return length;
  }

  void read_row(TileMap& map, int row) {
    const auto line = next_line();
    if (!line) {
      fail(fmt::format("the file ends after {} of {} rows", row, map.height));
    }
    for (std::size_t column = 0; column < line->size(); ++column) {
      map.tiles.push_back(tile(line->substr(column, 1), column));
    }
    if (line->size() != static_cast<std::size_t>(map.width)) {
      fail(fmt::format("this row has {} tiles, but the width is {}", line->size(), map.width));
    }
  }

  [[nodiscard]] Tile tile(std::string_view symbol, std::size_t column) const {
    if (symbol.find_first_of(".GSE") == 0) {
      return Tile::ground;
    }
    if (symbol.find_first_of("@OT") == 0) {
      return Tile::wall;
    }
    if (symbol == "W") {
      return Tile::water;
    }
    fail(fmt::format("unknown tile \"{}\" in column {}; the tiles are . G S E @ O T W",
                     printable(symbol), column + 1));
  }

  std::string_view rest_;
  std::string_view source_;
  int line_number_ = 0;
};

} // namespace

TileMap parse_map(std::string_view text, std::string_view source) {
  text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0); // A byte-order mark.
  return MapReader{text, source}.read();
}

TileMap load_map(const std::filesystem::path& path) {
  constexpr std::size_t byte_limit = std::size_t{5} << 20U;
  return parse_map(read_file(path, byte_limit), path.string());
}

} // namespace common
