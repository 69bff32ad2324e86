#include "skirmish/play.hpp"

#include "skirmish/muster.hpp"

#include <stdexcept>

namespace skirmish {
namespace {

template <class Visit>
void visit_mind(const Minds& minds, Role role, const Visit& visit) {
  std::size_t index = 0;
  std::apply(
      [&](const auto&... mind) {
        ((index++ == static_cast<std::size_t>(role) ? visit(mind) : void()), ...);
      },
      minds);
}

} // namespace

common::Outcome play(const Terrain& terrain, const std::array<Minds, 2>& sides, std::uint64_t seed,
                     Spectator& spectator) {
  static const wits::Pattern pattern = wits::Pattern::rings(512);
  std::vector<std::byte> scratch(wits::tactician::scratch_size(
      {.positions = pattern.size(), .obstacles = terrain.pillars.size()}));
  wits::Generator generator{seed};

  Fight fight{terrain, muster(terrain, generator), spectator};
  while (const auto actor = fight.next_actor()) {
    const Unit& unit = fight.world().units[*actor];
    visit_mind(sides[static_cast<std::size_t>(unit.team)], unit.role, [&](const auto& mind) {
      const wits::Result<wits::Bundle> bundle =
          mind.decide(fight.world(), *actor, pattern, scratch, generator);
      if (!bundle) {
        throw std::runtime_error{bundle.error().message};
      }
      fight.carry_out(*actor, *bundle);
    });
  }
  return fight.outcome();
}

} // namespace skirmish
