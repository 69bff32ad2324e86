// The game as the Tactician reads it. It states facts; mind.hpp says what they are worth.
#pragma once

#include "engines/wesnoth/goals.hpp"
#include "engines/wesnoth/threats.hpp"

#include <span>

namespace wesnoth {

/// What can be switched off, to measure its worth in wins.
struct Capabilities {
  bool chance = true;      ///< Without it, a fight has only its mean outcome.
  bool place = true;       ///< Without it, a fight is judged from where the unit stands now.
  bool retaliation = true; ///< Without it, the defender is thought not to answer.
  bool exposure = true;    ///< Without it, the foes' next turn is ignored.
  bool squad = true;       ///< Without it, the units act in the order of Wesnoth's list.
  bool look_ahead = true;  ///< Without it, the squad's own pick stands.
};

/// A hex on which a unit could end its move.
struct Place {
  Hex hex = 0;
  wits::tactician::Vec2 position{};
  float cover = 0;       ///< The unit's defense there, from 0 to 1.
  float healing = 0;     ///< The hit points that a turn there would restore or save.
  float progress = 0;    ///< The turns of walking that it saves toward the unit's goal.
  float to_healing = 0;  ///< The same, toward a free village.
  float lead = 0;        ///< How many turns before most of the army it would meet the foe.
  float apart = 0;       ///< The mean number of hexes to its comrades, each counted up to 8.
  float neighbours = 0;  ///< The comrades beside it that have had their turn.
  float village = 0;     ///< 1 for taking a village, and 1.5 if from the foe; 0.5 for saving one.
  bool recruits = false; ///< Whether it is a keep, and there is gold to spend.
  Danger danger;
  std::vector<std::pair<std::size_t, Danger>> danger_without; ///< Each foe beside it.

  [[nodiscard]] float exposure() const { return danger.damage; }
};

class Scene {
public:
  Scene(const Game& game, OddsBook& book, Goals& goals, Capabilities capabilities);

  [[nodiscard]] const std::vector<Unit>& units() const { return game_->units; }

  [[nodiscard]] std::span<const Outcome> simulate_from(const Unit& actor, const Place& place,
                                                       const Weapon& weapon,
                                                       const Unit& foe) const {
    return simulate_later(actor, place, weapon, foe, static_cast<float>(foe.health));
  }
  [[nodiscard]] std::span<const Outcome> simulate_later(const Unit& actor, const Place& place,
                                                        const Weapon& weapon, const Unit& foe,
                                                        float health) const;

  /// The places of a unit that is ready.
  [[nodiscard]] std::vector<Place> places_of(const Unit& unit);

  [[nodiscard]] bool can_attack(const Unit& unit) const { return can_attack_[unit.index]; }
  /// How many of our units can still attack in this turn.
  [[nodiscard]] float attackers() const { return attackers_; }
  /// The damage that the actor's comrades can be expected to add to a foe in this turn.
  [[nodiscard]] float help(const Unit& actor, const Unit& foe) const {
    return help_[actor.index * units().size() + foe.index];
  }
  [[nodiscard]] float risk_taken() const { return threats_.risk_taken(); }
  /// The hit points that a foe regains on its next turn if it stays.
  [[nodiscard]] float recovery(const Unit& foe) const;
  /// From 0 to 1, as the last turn nears or as our army outgrows theirs.
  [[nodiscard]] float urgency() const { return urgency_; }

private:
  [[nodiscard]] const Odds& odds_of(const Unit& actor, Hex from, const Weapon& weapon,
                                    const Unit& foe, int health) const;
  void find_attackers_of(const Unit& foe);
  [[nodiscard]] float army_distance() const;
  [[nodiscard]] float healing_at(const Unit& unit, Hex hex) const;
  void measure_company(const Unit& unit, Place& place) const;
  [[nodiscard]] float village_at(Hex hex) const;

  const Game* game_;
  OddsBook* book_;
  Goals* goals_;
  Capabilities capabilities_;
  Threats threats_;
  std::vector<const Distances*> errands_;
  std::vector<std::vector<Hex>> reach_; ///< The free hexes that each ready unit can get to.
  std::vector<bool> can_attack_;
  std::vector<float> help_;
  float attackers_ = 0;
  float urgency_;
  float army_distance_;
};

} // namespace wesnoth
