#include "skirmish/command.hpp"

#include "common/profile.hpp"
#include "skirmish/narrator.hpp"
#include "skirmish/play.hpp"

namespace skirmish {

void run(const Options& options) {
  const Terrain terrain = options.map ? Terrain{common::load_map(*options.map)} : built_in_field();
  const auto sides = common::sides_from<Minds>(options.profiles);
  Spectator nobody;
  Narrator narrator;
  const common::Outcome outcome =
      play(terrain, sides, options.seed, options.quiet ? nobody : narrator);
  if (!options.quiet) {
    narrator.sum_up();
  }
  fmt::print("{}\n", common::last_line(outcome));
}

} // namespace skirmish
