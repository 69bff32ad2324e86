#include "games/duel/command.hpp"

#include "games/common/profile.hpp"
#include "games/common/text.hpp"
#include "games/duel/game.hpp"
#include "games/duel/narrator.hpp"
#include "games/duel/person.hpp"
#include "games/report/report.hpp"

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

void set_level(Mind& trainer, int level) {
  if (!trainer.set<wits::TrainerLevel>(static_cast<float>(level))) {
    throw common::InputError{fmt::format("there is no level {}: the levels are -1 to 11", level)};
  }
}

/// The arguments, other than the seed and the profiles, that give the same battle again.
std::vector<std::string> flags_of(const Options& options) {
  std::vector<std::string> flags;
  for (const auto& [is_given, flag] :
       {std::pair{options.is_doubles, "--doubles"}, std::pair{options.is_tag_team, "--tag"},
        std::pair{options.is_triples, "--triples"},
        std::pair{options.person_plays_red, "--play"}}) {
    if (is_given) {
      flags.emplace_back(flag);
    }
  }
  if (options.levels) {
    flags.push_back("--levels=" + *options.levels);
  }
  return flags;
}

} // namespace

void run(const Options& options) {
  auto [red, blue] = common::sides_from<Mind>(options.profiles);
  if (options.levels) {
    const std::array<int, 2> levels = parse_levels(*options.levels);
    set_level(red, levels[0]);
    set_level(blue, levels[1]);
  }
  report::Report report{options.report,
                        {"duel", options.seed, options.profiles, {}, flags_of(options)}};
  std::array players{player_of(red, report.trace()), player_of(blue, report.trace())};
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
  report.write();
  std::cout << (options.is_quiet ? "" : "\n") << common::last_line(outcome) << '\n';
}

} // namespace duel
