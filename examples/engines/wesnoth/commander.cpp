#include "engines/wesnoth/commander.hpp"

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

} // namespace

std::optional<Command> Commander::next_command(const Game& game, wits::Trace* trace) {
  book_.trim();
  goals_.trim();
  Scene scene{game, book_, goals_, capabilities};
  const std::vector<const Unit*> units = next_squad(scene, capabilities.squad ? largest_squad : 1);
  if (units.empty()) {
    return std::nullopt;
  }

  if (std::exchange(turn_, game.turn) != game.turn) {
    is_battle_ = is_battle(scene);
  }
  std::vector<Candidate> candidates;
  candidates.reserve(units.size());
  for (const Unit* unit : units) {
    candidates.push_back(candidate_of(*unit, scene));
  }

  // [squad]
  std::vector<ai::Member> squad;
  squad.reserve(candidates.size());
  for (const Candidate& candidate : candidates) {
    squad.emplace_back(*candidate.mind, scene, candidate.unit->index, candidate.places);
  }
  scratch_.resize(std::max(scratch_.size(), ai::squad_scratch_size(squad)));
  const wits::Result<ai::Order> order = ai::next_order(squad, scratch_);
  // [/squad]
  if (!order) {
    throw std::runtime_error{order.error().message};
  }
  const Candidate& chosen = candidates[order->member];
  if (trace != nullptr) {
    record(*trace, scene, squad, chosen, scratch_);
  }
  const wits::Bundle& bundle = order->bundle;
  return Command{chosen.unit, chosen.places[bundle.place].hex,
                 bundle.acts() ? &game.units[bundle.target] : nullptr, bundle.skill};
}

Candidate Commander::candidate_of(const Unit& unit, Scene& scene) const {
  if (unit.is_leader) {
    return {&unit, &minds.get<Leader>(), "Leader", scene.places_of(unit)};
  }
  if (is_battle_) {
    return {&unit, &minds.get<Fighting>(), "Fighting", scene.places_of(unit)};
  }
  return {&unit, &minds.get<Marching>(), "Marching", scene.places_of(unit)};
}

} // namespace wesnoth
