// The kinds of unit and their skills.
#pragma once

#include <wits/tactician/ready_made.hpp>

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace skirmish {

namespace buff {
inline constexpr std::uint32_t might = 1; ///< Deals a third more.
inline constexpr std::uint32_t guard = 2; ///< Takes a third less.
} // namespace buff

namespace debuff {
inline constexpr std::uint32_t chilled = 1; ///< Moves half as far.
inline constexpr std::uint32_t exposed = 2; ///< Takes a quarter more.
} // namespace debuff

/// `effect` is what it does before the two units' buffs and armour count.
struct Skill : wits::tactician::Skill {
  std::string_view name;
  int cooldown = 0; ///< In the user's turns.
  bool taunts = false;
  bool blockable = false; ///< It lands on the first foe in its path.
  bool friendly_fire = false;
};

enum class Role : std::uint8_t { knight, berserker, rogue, archer, mage, cleric };

struct Kind {
  std::string_view name;
  float health;
  float armour; ///< The share of physical damage that it stops.
  float stride;
  float delay; ///< Between its turns.
  std::vector<Skill> skills;
};

/// In the order of Role.
const std::array<Kind, 6>& kinds();

} // namespace skirmish
