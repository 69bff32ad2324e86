// What the foes could do to one of our units on their next turn.
#pragma once

#include "engines/wesnoth/combat.hpp"
#include "engines/wesnoth/paths.hpp"

#include <cmath>

namespace wesnoth {

/// The attacks on one unit at one hex, if every foe that can find room beside it makes one.
struct Danger {
  float damage = 0;            ///< Expected, in all.
  float riposte = 0;           ///< The expected damage that the unit does in answer.
  float added = 0;             ///< How much more the foes gain than by attacking its comrades.
  std::vector<float> at_least; ///< For each number of hit points, the chance of losing so many.

  [[nodiscard]] float risk_of_death(float health) const {
    const auto index = static_cast<std::size_t>(std::lround(wits::larger(health, 0)));
    return index < at_least.size() ? at_least[index] : 0;
  }
};

class Threats {
public:
  Threats(const Game& game, OddsBook& book);

  /// Takes a unit off its hex, to ask about the others that it could go to.
  void lift(const Unit& unit);

  /// For the unit that was lifted. The foe `slain` is taken to be gone.
  [[nodiscard]] Danger at(Hex hex, std::size_t slain = nobody) const;

  [[nodiscard]] bool can_reach(Hex hex) const;

  /// The greatest risk of death among our units that have had their turn.
  [[nodiscard]] float risk_taken() const { return risk_taken_; }

private:
  struct Foe {
    const Unit* unit;
    std::vector<bool> usual_reach; ///< By hex.
    std::vector<bool> reach;       ///< The same, without the unit that was lifted.
    float best_gain = 0;           ///< From attacking one of our units that has had its turn.
  };

  struct Attack {
    const Foe* foe = nullptr;
    const Odds* odds = nullptr;
    unsigned sides = 0; ///< A bit for each hex round the victim that it could come from.
    float gain = 0;
  };

  [[nodiscard]] std::vector<bool> reach_without(const Unit& foe, std::size_t absent);
  [[nodiscard]] unsigned sides_open_to(const Foe& foe, Hex hex) const;
  [[nodiscard]] Attack best_attack(const Foe& foe, const Footing& victim, unsigned sides,
                                   unsigned sides_of_others) const;
  [[nodiscard]] std::vector<Attack> attacks_on(const Unit& unit, Hex hex, std::size_t slain) const;
  [[nodiscard]] static Danger danger_of(const std::vector<Attack>& attacks, const Unit& victim);

  const Game* game_;
  OddsBook* book_;
  Walker walker_;
  std::vector<Foe> foes_;
  const Unit* lifted_ = nullptr;
  float risk_taken_ = 0;
};

} // namespace wesnoth
