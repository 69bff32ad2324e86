#include "games/skirmish/play.hpp"

#include "games/skirmish/forward_model.hpp"
#include "games/skirmish/muster.hpp"

#include <wits/trace/recorder.hpp>

#include <stdexcept>

namespace skirmish {

common::Outcome play(const Terrain& terrain, const std::array<Minds, 2>& sides, std::uint64_t seed,
                     Spectator& spectator, wits::Trace* trace) {
  wits::Generator generator{seed};
  Fight fight{terrain, muster(terrain, generator), spectator};
  std::array spare{fight};
  std::vector<std::byte> scratch(wits::look_ahead_size(ForwardModel::scratch_size(fight)));
  while (!fight.winner()) {
    const World& world = fight.world();
    const Unit& unit = world.units[fight.actor()];
    const Minds& minds = sides[static_cast<std::size_t>(unit.team)];
    const wits::LookAhead look_ahead{ForwardModel{&minds}, spare, scratch};
    const Mind& mind = mind_of(minds, unit);
    std::string_view name;
    minds.visit(static_cast<std::size_t>(unit.role),
                [&]<class Named>(const Named& /*mind*/) { name = wits::name_of<Named>; });
    const wits::Result<wits::Bundle> bundle =
        trace == nullptr
            ? look_ahead.decide(mind, fight, unit.team, generator)
            : look_ahead.decide(
                  mind, fight, unit.team, generator,
                  wits::Recorder{*trace, mind, world, fight.actor()}.for_side(unit.team, name));
    if (!bundle) {
      throw std::runtime_error{bundle.error().message};
    }
    fight.carry_out(*bundle);
  }
  return fight.outcome();
}

} // namespace skirmish
