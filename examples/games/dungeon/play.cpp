#include "games/dungeon/play.hpp"

#include "games/dungeon/forward_model.hpp"
#include "games/dungeon/muster.hpp"

#include <wits/trace/recorder.hpp>

#include <stdexcept>

namespace dungeon {

common::Outcome play(const common::TileMap& map, std::uint64_t seed,
                     const std::array<Minds, 2>& sides, Watcher* watcher, wits::Trace* trace) {
  wits::Generator generator{seed};
  Fight fight{muster(map, generator), watcher};
  std::array spare{fight};
  std::vector<std::byte> scratch(wits::look_ahead_size(Mind{}.scratch_size(fight.world())));
  while (!fight.winner()) {
    const Fighter& fighter = fight.world().units[fight.actor()];
    const Minds& minds = sides[static_cast<std::size_t>(fighter.team)];
    const wits::LookAhead look_ahead{ForwardModel{&minds}, spare, scratch};
    const Mind& mind = mind_of(minds, fighter);
    const std::string_view name =
        wits::planner::archetypes[static_cast<std::size_t>(fighter.calling)];
    const wits::Result<ForwardModel::Order> order =
        trace == nullptr
            ? look_ahead.decide(mind, fight, fighter.team, generator)
            : look_ahead.decide(mind, fight, fighter.team, generator,
                                wits::Recorder{*trace, mind, fight.world(), fight.actor()}.for_side(
                                    fighter.team, name));
    if (!order) {
      throw std::logic_error{order.error().message};
    }
    fight.carry_out(*order, generator);
  }
  return fight.outcome();
}

} // namespace dungeon
