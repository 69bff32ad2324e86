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

/// Red's level and blue's. One that is left blank stays as its profile has it.
std::vector<std::string> set_levels(const std::string& text, std::array<Mind, 2>& minds) {
  const std::size_t comma = text.find(',');
  std::vector levels{text.substr(0, comma), text.substr(comma + 1)};
  for (std::size_t side = 0; side < minds.size(); ++side) {
    const char* const end = levels[side].data() + levels[side].size();
    int level = 0;
    const auto [last, error] = std::from_chars(levels[side].data(), end, level);
    if (comma == std::string::npos || last != end || error == std::errc::result_out_of_range) {
      throw common::InputError{
          fmt::format("--levels must be two levels such as 7,3, but is \"{}\"", text)};
    }
    if (!levels[side].empty() && !minds[side].set<wits::TrainerLevel>(static_cast<float>(level))) {
      throw common::InputError{fmt::format("there is no level {}: the levels are -1 to 11", level)};
    }
  }
  return levels;
}

/// The arguments, other than the seed, the levels and the profiles, that give the same battle
/// again.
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
  return flags;
}

} // namespace

void run(const Options& options) {
  auto minds = common::sides_from<Mind>(options.profiles);
  report::Replay replay{"duel", options.seed, options.profiles, {}, flags_of(options)};
  if (options.levels) {
    replay.levels = set_levels(*options.levels, minds);
  }
  report::Report report{options.report, replay};
  std::array players{player_of(minds[0], report.trace()), player_of(minds[1], report.trace())};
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
