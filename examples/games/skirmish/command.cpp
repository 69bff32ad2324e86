#include "games/skirmish/command.hpp"

#include "games/common/profile.hpp"
#include "games/report/report.hpp"
#include "games/skirmish/narrator.hpp"
#include "games/skirmish/play.hpp"

namespace skirmish {

void run(const Options& options) {
  const Terrain terrain = options.map ? Terrain{common::load_map(*options.map)} : built_in_field();
  const auto sides = common::sides_from<Minds>(options.profiles);
  report::Report report{options.report, {"skirmish", options.seed, options.profiles, options.map}};
  Spectator nobody;
  Narrator narrator;
  const common::Outcome outcome =
      play(terrain, sides, options.seed, options.quiet ? nobody : narrator, report.trace());
  report.write();
  if (!options.quiet) {
    narrator.sum_up();
  }
  fmt::print("{}\n", common::last_line(outcome));
}

} // namespace skirmish
