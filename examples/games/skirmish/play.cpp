#include "games/skirmish/play.hpp"

#include "games/skirmish/muster.hpp"

#include <wits/trace/recorder.hpp>

#include <stdexcept>

namespace skirmish {

common::Outcome play(const Terrain& terrain, const std::array<Minds, 2>& sides, std::uint64_t seed,
                     Spectator& spectator, wits::Trace* trace) {
  static const wits::Pattern pattern = wits::Pattern::rings(512);
  std::vector<std::byte> scratch(wits::tactician::scratch_size(
      {.positions = pattern.size(), .obstacles = terrain.pillars.size()}));
  wits::Generator generator{seed};

  Fight fight{terrain, muster(terrain, generator), spectator};
  while (const auto actor = fight.next_actor()) {
    const Unit& unit = fight.world().units[*actor];
    const Minds& minds = sides[static_cast<std::size_t>(unit.team)];
    minds.visit(static_cast<std::size_t>(unit.role), [&]<class Named>(const Named& named) {
      const Mind& mind = named;
      const World& world = fight.world();
      const wits::Result<wits::Bundle> bundle =
          trace == nullptr ? mind.decide(world, *actor, pattern, scratch, generator)
                           : mind.decide(world, *actor, pattern, scratch, generator,
                                         wits::Recorder{*trace, mind, world, *actor}.for_side(
                                             unit.team, wits::name_of<Named>));
      if (!bundle && bundle.error().problem != wits::Problem::no_option) {
        throw std::runtime_error{bundle.error().message};
      }
      // A profile's weights can be so large that no score is a number. Then the unit waits.
      fight.carry_out(*actor, bundle ? *bundle : wits::Bundle{.destination = unit.position});
    });
  }
  return fight.outcome();
}

} // namespace skirmish
