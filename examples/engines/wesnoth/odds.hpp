// The exact odds of a fight between two units whose blows are known.
#pragma once

#include <wits/core/generator.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace wesnoth {

/// One side of a fight. With no weapon to answer with, it has no strikes.
struct Fighter {
  std::int16_t health = 0;
  std::int16_t max_health = 0;
  std::int16_t damage = 0;
  std::int16_t damage_if_slowed = 0;
  std::uint8_t strikes = 0;
  std::uint8_t chance_to_hit = 0; ///< In per cent.
  std::uint8_t inflicts = 0;      ///< The Debuffs that a hit adds.
  bool drains = false;
  bool strikes_first = false;
  bool is_berserk = false;

  friend bool operator==(const Fighter&, const Fighter&) = default;
};

struct Fight {
  Fighter attacker;
  Fighter defender;

  friend bool operator==(const Fight&, const Fight&) = default;
};

/// What a fight does to the attacker. Draining can make the damage negative.
struct Retaliation {
  float damage = 0;
  unsigned adds_debuffs = 0;
};

/// One way for a fight to end, as the Tactician reads it.
struct Outcome {
  float chance = 0;
  float damage = 0;
  unsigned adds_debuffs = 0;
  Retaliation on_actor;

  static constexpr bool does_more = true; ///< Even a miss gives experience.
};

/// Every way for the fight to end.
std::vector<Outcome> exact_outcomes(const Fight& fight);

/// How one side came out of a fight that was played with dice.
struct Wounds {
  int health = 0;
  unsigned adds_debuffs = 0;
  /// How much more damage it took than each strike's chance would give on average. Its mean is 0.
  float excess_damage = 0;
  float excess_deaths = 0; ///< Likewise.
};

/// One way for the fight to end, by the dice. The attacker comes first.
std::array<Wounds, 2> roll(const Fight& fight, wits::Generator dice);

struct Odds {
  /// Outcomes that differ only in how much a surviving attacker loses are joined into their mean.
  /// That leaves about a quarter of them, and the squad's search takes their square.
  std::vector<Outcome> outcomes;
  Outcome mean;
};

/// Remembers the odds of each fight, since a turn asks about the same few very often.
class OddsBook {
public:
  /// The result lasts until trim().
  const Odds& of(const Fight& fight);
  void trim();

private:
  struct Hash {
    std::size_t operator()(const Fight& fight) const;
  };

  std::unordered_map<Fight, Odds, Hash> known_;
};

} // namespace wesnoth
