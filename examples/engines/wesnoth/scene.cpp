#include "engines/wesnoth/scene.hpp"

#include "engines/wesnoth/paths.hpp"

#include <algorithm>
#include <bit>
#include <iterator>

namespace wesnoth {
namespace {

constexpr int price_of_a_recruit = 14;

float urgency_of(const Game& game) {
  std::array<float, 2> strength{};
  for (const Unit& unit : game.units) {
    strength[unit.is_ours ? 0 : 1] +=
        static_cast<float>(unit.kind->cost) * (1 + unit.health_share());
  }
  const float lateness = wits::ratio(static_cast<float>(game.turn), //
                                     static_cast<float>(game.scenario->last_turn));
  const float superiority = strength[0] / wits::larger(strength[1], 1);
  return wits::clamped(wits::larger(2.5F * (lateness - 0.45F), 0.5F * (superiority - 1.5F)), 0, 1);
}

} // namespace

Scene::Scene(const Game& game, OddsBook& book, Goals& goals, Capabilities capabilities)
    : game_{&game}, book_{&book}, goals_{&goals}, capabilities_{capabilities}, threats_{game, book},
      errands_{goals.errands(game)}, reach_(game.units.size()), can_attack_(game.units.size()),
      help_(game.units.size() * game.units.size()), urgency_{urgency_of(game)},
      army_distance_{army_distance()} {
  Walker walker;
  for (const Unit& unit : game.units) {
    if (unit.is_ready) {
      std::ranges::copy_if(walker.reach_of(game, unit, unit.moves),
                           std::back_inserter(reach_[unit.index]),
                           [&](Hex hex) { return game.has_room(unit, hex); });
    }
  }
  for (const Unit& unit : game.units) {
    if (!unit.is_ours) {
      find_attackers_of(unit);
    }
  }
  attackers_ = static_cast<float>(std::count(can_attack_.begin(), can_attack_.end(), true));
}

std::span<const Outcome> Scene::simulate_later(const Unit& actor, const Place& place,
                                               const Weapon& weapon, const Unit& foe,
                                               float health) const {
  const Odds& odds = odds_of(actor, capabilities_.place ? place.hex : actor.hex, weapon, foe,
                             std::max(1, static_cast<int>(health)));
  return capabilities_.chance ? std::span{odds.outcomes} : std::span{&odds.mean, 1};
}

std::vector<Place> Scene::places_of(const Unit& unit) {
  const Game& game = *game_;
  const Distances& to_foes = goals_->to_foes(game, unit);
  const Distances* errand = unit.is_leader ? goals_->to_keep(game, unit) : errands_[unit.index];
  const bool needs_healing = unit.health < unit.max_health && !unit.kind->regenerates;
  const Distances* to_healing = needs_healing ? goals_->to_healing(game, unit) : nullptr;
  const auto saved = [&](const Distances* turns, Hex hex) {
    return turns == nullptr ? 0 : wits::clamped((*turns)[unit.hex] - (*turns)[hex], -2, 2);
  };

  threats_.lift(unit);
  std::vector<Place> places;
  places.reserve(reach_[unit.index].size());
  for (const Hex hex : reach_[unit.index]) {
    Place& place = places.emplace_back();
    place.hex = hex;
    place.position = game.board().position(hex);
    place.cover = static_cast<float>(game.defense(unit, hex)) / 100;
    place.healing = healing_at(unit, hex);
    place.progress = saved(errand != nullptr ? errand : &to_foes, hex);
    place.to_healing = saved(to_healing, hex);
    place.lead = errand != nullptr ? 0 : wits::larger(army_distance_ - to_foes[hex], 0);
    measure_company(unit, place);
    place.village = village_at(hex);
    place.recruits = game.board().at(hex).is_keep && game.gold >= price_of_a_recruit;
    if (capabilities_.exposure) {
      place.danger = threats_.at(hex);
      for (const Hex next : game.board().around(hex)) {
        if (const Unit* foe = game.unit_at(next); foe != nullptr && !foe->is_ours) {
          place.danger_without.emplace_back(foe->index, threats_.at(hex, foe->index));
        }
      }
    }
  }
  return places;
}

const Odds& Scene::odds_of(const Unit& actor, Hex from, const Weapon& weapon, const Unit& foe,
                           int health) const {
  const Footing attacker = footing_of(*game_, actor, from, game_->light());
  Footing defender = footing_of(*game_, foe, foe.hex, game_->light());
  defender.health = health;
  const Weapon* answer =
      capabilities_.retaliation ? answer_to(weapon, attacker, defender) : nullptr;
  const bool backstabs = weapon.backstabs && is_flanked(*game_, attacker, defender);
  return book_->of(fight_of(attacker, weapon, defender, answer, backstabs));
}

void Scene::find_attackers_of(const Unit& foe) {
  const std::array<Hex, 6> ring = game_->board().around(foe.hex);
  std::vector<std::pair<float, std::size_t>> blows; // The best of each unit.
  unsigned open = 0;
  for (const Unit& unit : units()) {
    float most = -1;
    for (std::size_t side = 0; side < ring.size(); ++side) {
      if (std::ranges::find(reach_[unit.index], ring[side]) != reach_[unit.index].end()) {
        open |= 1U << side;
        for (const Weapon& weapon : unit.kind->weapons) {
          most = std::max(most, odds_of(unit, ring[side], weapon, foe, foe.health).mean.damage);
        }
      }
    }
    if (most >= 0) {
      can_attack_[unit.index] = true;
      blows.emplace_back(most, unit.index);
    }
  }
  std::ranges::sort(blows, std::greater{});
  for (const auto& [own_damage, actor] : blows) {
    int room = std::popcount(open) - 1;
    for (const auto& [damage, comrade] : blows) {
      if (comrade != actor && room-- > 0) {
        help_[actor * units().size() + foe.index] += damage;
      }
    }
  }
}

/// The turns from the foe at which the middle of our army can end this turn.
float Scene::army_distance() const {
  std::vector<float> turns;
  for (const Unit& unit : units()) {
    if (unit.is_ours && !unit.is_leader && unit.health_share() > 0.5F) {
      turns.push_back(goals_->to_foes(*game_, unit)[unit.hex] - (unit.is_ready ? 1.F : 0.F));
    }
  }
  std::ranges::sort(turns);
  return turns.empty() ? 0 : turns[(turns.size() - 1) * 2 / 3];
}

float Scene::healing_at(const Unit& unit, Hex hex) const {
  if (unit.kind->regenerates) {
    return 0;
  }
  int healing = game_->board().at(hex).healing;
  for (const Hex next : game_->board().around(hex)) {
    const Unit* other = game_->unit_at(next);
    if (other != nullptr && other->is_ours && !other->is_ready) {
      healing = std::max(healing, other->kind->heals);
    }
  }
  if (unit.is(poisoned)) {
    return static_cast<float>(2 * healing); // It is spared about two turns of poison.
  }
  healing += hex == unit.hex ? rest_healing : 0;
  return static_cast<float>(std::min(healing, unit.max_health - unit.health));
}

float Scene::recovery(const Unit& foe) const {
  return static_cast<float>(foe.kind->regenerates ? village_healing
                                                  : game_->board().at(foe.hex).healing);
}

void Scene::measure_company(const Unit& unit, Place& place) const {
  float comrades = 0;
  for (const Unit& other : units()) {
    if (other.is_ours && other.index != unit.index) {
      const float steps = wits::tactician::FlatHexes<>::steps(place.position, other.position);
      place.apart += wits::smaller(steps, 8);
      place.neighbours += steps == 1 && !other.is_ready ? 1.F : 0.F;
      ++comrades;
    }
  }
  place.apart = wits::ratio(place.apart, comrades);
}

float Scene::village_at(Hex hex) const {
  if (!game_->board().at(hex).is_village) {
    return 0;
  }
  if (game_->owner[hex] == Owner::us) {
    return threats_.can_reach(hex) ? 0.5F : 0;
  }
  return game_->owner[hex] == Owner::them ? 1.5F : 1;
}

} // namespace wesnoth
