// The files that wits-lab reads: maps and battle states.
#include "fuzz/fuzz.hpp"
#include "games/common/text.hpp"
#include "games/common/tile_map.hpp"
#include "lab/score/scores.hpp"
#include "lab/score/states.hpp"
#include "support/files.hpp"

#include <fmt/format.h>

#include <cmath>
#include <optional>

namespace fuzz {
namespace {

template <class Read>
auto value_or_clear_error(const Read& read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const common::InputError& error) {
    const std::string_view message = error.what();
    expect(message.size() > 10 && message.size() < 1000, "an error is a sentence, not the file");
    return std::nullopt;
  }
}

std::string map_text(const common::TileMap& map) {
  std::string text = fmt::format("type octile\nheight {}\nwidth {}\nmap\n", map.height, map.width);
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) {
      text += std::string_view{".W@"}[static_cast<std::size_t>(map.at(x, y))];
    }
    text += '\n';
  }
  return text;
}

void expect_numbers(const score::Scores& scores) {
  std::vector<score::Scored> all = scores.switch_in;
  all.insert(all.end(), scores.items.begin(), scores.items.end());
  for (const score::ScoredMove& move : scores.moves) {
    all.push_back({move.id, move.score});
    all.insert(all.end(), move.targets.begin(), move.targets.end());
  }
  all.push_back({"danger", scores.danger});
  for (const score::Scored& entry : all) {
    expect(std::isfinite(entry.score), "a state that is accepted has scores that JSON can hold");
  }
}

} // namespace

void read_map(std::string_view text) {
  if (const auto map = value_or_clear_error([&] { return common::parse_map(text, "map"); })) {
    expect(!map->tiles.empty() && map->tiles.size() == map->index(0, map->height),
           "a map has a tile for each cell");
    expect(common::parse_map(map_text(*map), "map").tiles == map->tiles, "a map reads back");
  }
  const std::string shown = common::printable(text);
  expect(std::none_of(shown.begin(), shown.end(),
                      [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }) &&
             common::printable(shown) == shown,
         "printable text has no control character");
}

void read_battles(std::string_view text) {
  auto states = value_or_clear_error([&] { return score::parse_states(text); });
  if (!states) {
    return;
  }
  wits::Generator generator{1};
  for (score::Case& state : states->cases) {
    state.battle.chart = states->chart;
    for (const score::Rules rules : {score::Rules::published, score::Rules::shipped}) {
      for (const auto& scores : score::score_battle(state.battle, state.level, rules, generator)) {
        expect_numbers(scores);
      }
    }
  }
}

Seeds map_seeds() {
  Seeds seeds{"type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GSW\r\n@OT.\r\n"};
  for (const auto& file : support::files_in(support::source_folder() / "examples/maps", ".map")) {
    seeds.push_back(support::text_of(file));
  }
  return seeds;
}

/// The file has a case on each line. Each becomes a file of its own.
Seeds battle_seeds() {
  const std::string file = support::text_of(support::source_folder() / "tests/trainer/cases.json");
  const std::size_t first = file.find("{\"id\"");
  Seeds seeds;
  std::istringstream lines{file.substr(first)};
  for (std::string line; std::getline(lines, line) && seeds.size() < 40;) {
    seeds.push_back(file.substr(0, first) + line.substr(0, line.find(",\"expected\"")) + "}]}");
  }
  return seeds;
}

} // namespace fuzz
