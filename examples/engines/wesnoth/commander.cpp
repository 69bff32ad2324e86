#include "engines/wesnoth/commander.hpp"

#include <wits/trace/recorder.hpp>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace wesnoth {
namespace {

/// The search grows as the square of the squad, and the others get their turn afterwards.
constexpr std::size_t largest_squad = 8;

/// Those who can attack go first, so that the others move knowing how the fights went.
std::vector<const Unit*> next_squad(const Scene& scene, std::size_t most) {
  std::vector<const Unit*> squad;
  for (const Unit& unit : scene.units()) {
    if (unit.is_ready && squad.size() < most &&
        (scene.can_attack(unit) || scene.attackers() == 0)) {
      squad.push_back(&unit);
    }
  }
  return squad;
}

/// Whether most of our army, or four of it, could attack at once.
bool is_battle(const Scene& scene) {
  const auto army = static_cast<float>(std::ranges::count_if(scene.units(), &Unit::is_ours));
  return scene.attackers() >= wits::smaller(army / 2, 4);
}

/// Whether a unit could end its move within a foe's reach, were all ground open.
bool are_armies_near(const Game& game) {
  return std::ranges::any_of(game.units, [&](const Unit& unit) {
    return std::ranges::any_of(game.units, [&](const Unit& foe) {
      return unit.is_ours && !foe.is_ours &&
             ai::FlatHexes<>::steps(unit.position, foe.position) <=
                 static_cast<float>(unit.kind->max_moves + foe.kind->max_moves + 1);
    });
  });
}

} // namespace

bool Commander::looks_ahead() const {
  const auto steps = [](const Mind& mind) { return mind.get<wits::LookAheadSteps>(); };
  return capabilities.look_ahead &&
         steps(minds.get<Marching>()) + steps(minds.get<Fighting>()) + steps(minds.get<Leader>()) >
             0;
}

std::optional<Command> Commander::next_command(const Game& game, wits::Trace* trace) {
  book_.trim();
  goals_.trim();
  routes_.trim();
  Scene scene{game, book_, goals_, capabilities};
  const std::vector<const Unit*> units = next_squad(scene, capabilities.squad ? largest_squad : 1);
  if (units.empty()) {
    return std::nullopt;
  }

  if (std::exchange(turn_, game.turn) != game.turn) {
    is_battle_ = is_battle(scene);
  }
  std::vector<Soldier> soldiers;
  soldiers.reserve(units.size());
  for (const Unit* unit : units) {
    soldiers.push_back(soldier_of(*unit, scene));
  }
  const wits::Result<Command> command = choose(game, scene, soldiers, trace);
  if (!command) {
    throw std::runtime_error{command.error().message};
  }

  if (trace != nullptr) {
    const Soldier& chosen =
        *std::ranges::find(soldiers, &game.units[command->unit], &Soldier::unit);
    wits::Generator generator;
    static_cast<void>(chosen.mind->decide(
        scene, command->unit, chosen.places, scratch_, generator,
        wits::Recorder{*trace, *chosen.mind, scene, command->unit}.for_side(0, chosen.section)));
  }
  return *command;
}

wits::Result<Command> Commander::choose(const Game& game, const Scene& scene,
                                        std::span<const Soldier> soldiers, wits::Trace* trace) {
  Mind knobs = *soldiers.front().mind;
  const bool looks_ahead = capabilities.look_ahead && knobs.get<wits::LookAheadSteps>() > 0 &&
                           game.units.size() <= Script::most_units && are_armies_near(game);
  if (!looks_ahead) {
    static_cast<void>(knobs.set<wits::LookAheadSteps>(0));
  }
  const Position position = looks_ahead ? position_of(game, routes_) : Position{};

  const Shortlist squad{scene, soldiers, position.script.next_command(position.game)};
  const std::size_t bytes = wits::look_ahead_size(ai::squad_scratch_size(squad.members()));
  scratch_.resize(std::max(scratch_.size(), bytes));
  const wits::LookAhead look_ahead{ForwardModel{&squad, &routes_, scene.urgency()}, spare_,
                                   scratch_};
  if (trace == nullptr) {
    return look_ahead.decide(knobs, position, 0, generator_);
  }
  return look_ahead.decide(knobs, position, 0, generator_,
                           wits::Recorder{*trace, squad.members(), scene});
}

Soldier Commander::soldier_of(const Unit& unit, Scene& scene) const {
  if (unit.is_leader) {
    return {&unit, &minds.get<Leader>(), "Leader", scene.places_of(unit)};
  }
  if (is_battle_) {
    return {&unit, &minds.get<Fighting>(), "Fighting", scene.places_of(unit)};
  }
  return {&unit, &minds.get<Marching>(), "Marching", scene.places_of(unit)};
}

} // namespace wesnoth
