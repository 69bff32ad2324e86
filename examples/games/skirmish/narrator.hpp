// Tells a skirmish in a few lines: the field, its turning points, and how each unit fought.
#pragma once

#include "games/skirmish/fight.hpp"

#include <map>
#include <string>
#include <vector>

namespace skirmish {

class Narrator : public Spectator {
public:
  void begins(const World& world) override;
  void moves(const World& world, std::size_t unit, Vec2 from) override;
  void lands(const World& world, std::size_t caster, const Skill& skill,
             std::span<const Blow> blows) override;
  void storm_strikes(const World& world, std::size_t unit) override;
  void sum_up() const;

private:
  struct Record {
    std::string name;
    float dealt = 0;
    float healed = 0;
    float distance_from_foes = 0; ///< Summed over its attacks.
    int attacks = 0;
    std::map<std::string_view, int> uses{};
  };

  std::vector<Record> records_;
  int turn_ = 0;
};

} // namespace skirmish
