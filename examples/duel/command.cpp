#include "duel/command.hpp"

#include "common/text.hpp"
#include "duel/game.hpp"
#include "duel/narrator.hpp"
#include "duel/person.hpp"

#include <charconv>
#include <iostream>

namespace duel {
namespace {

std::array<int, 2> parse_levels(const std::string& text) {
  std::array<int, 2> numbers{};
  const char* end = text.data() + text.size();
  const auto first = std::from_chars(text.data(), end, numbers[0]);
  if (first.ec == std::errc{} && first.ptr != end && *first.ptr == ',') {
    const auto second = std::from_chars(first.ptr + 1, end, numbers[1]);
    if (second.ec == std::errc{} && second.ptr == end) {
      return numbers;
    }
  }
  throw common::InputError{
      fmt::format("--levels must be two levels such as 7,3, but is \"{}\"", text)};
}

Player player_at_level(int level) {
  const auto trainer = levels().find(level);
  if (!trainer) {
    throw common::InputError{
        fmt::format("there is no level {}: the levels are -1 to 7", trainer.error().number)};
  }
  return player_of(*trainer);
}

} // namespace

void run(const Options& options) {
  const auto [red, blue] = parse_levels(options.levels);
  std::array players{player_at_level(red), player_at_level(blue)};
  if (options.person_plays_red) {
    players[0] = person_at(std::cin, std::cout);
  }
  const Format format = options.is_triples    ? triples
                        : options.is_tag_team ? tag_team
                        : options.is_doubles  ? doubles
                                              : singles;
  const Watcher narrator = [](const Battle& battle, const Event& event) {
    std::cout << narrate(battle, event);
  };
  const auto outcome = play(players, format, options.seed, options.is_quiet ? Watcher{} : narrator);
  std::cout << (options.is_quiet ? "" : "\n") << common::last_line(outcome) << '\n';
}

} // namespace duel
