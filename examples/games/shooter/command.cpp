#include "games/shooter/command.hpp"

#include "games/common/profile.hpp"
#include "games/report/report.hpp"
#include "games/shooter/muster.hpp"
#include "games/shooter/narrator.hpp"
#include "games/shooter/play.hpp"

namespace shooter {

void run(const Options& options) {
  const std::optional<Ground> ground =
      options.map ? std::optional{ground_from(common::load_map(*options.map))} : std::nullopt;
  if (options.script_plays_blue && options.profiles.size() > 1 && !options.profiles[1].empty()) {
    throw common::InputError{"with --script, blue has no weights: leave out its profile"};
  }
  const auto minds = common::sides_from<Minds>(options.profiles);
  report::Replay replay{"shooter", options.seed, options.profiles, options.map};
  if (options.script_plays_blue) {
    replay.flags = {"--script"};
  }
  report::Report report{options.report, replay};
  Spectator nobody;
  Narrator narrator;
  const common::Outcome outcome =
      play(ground, {minds.data(), options.script_plays_blue ? nullptr : &minds[1]}, options.seed,
           options.quiet ? nobody : narrator, report.trace());
  report.write();
  fmt::print("{}\n", common::last_line(outcome));
}

} // namespace shooter
