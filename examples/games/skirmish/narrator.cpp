#include "games/skirmish/narrator.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace skirmish {
namespace {

char symbol_at(const World& world, Vec2 place) {
  for (const Unit& unit : world.units) {
    if (within(place, unit.position, 0.5F)) {
      return static_cast<char>(unit.kind().name[0] + (unit.team == 0 ? 'A' - 'a' : 0));
    }
  }
  for (const wits::tactician::Obstacle& pillar : world.obstacles()) {
    if (within(place, pillar.position, pillar.radius)) {
      return 'O';
    }
  }
  return ".~#"[static_cast<std::size_t>(world.terrain->under(place))];
}

/// Draws the part of the map round the units.
void draw(const World& world) {
  Vec2 low = world.units[0].position;
  Vec2 high = low;
  for (const Unit& unit : world.units) {
    low = {std::min(low.x, unit.position.x), std::min(low.y, unit.position.y)};
    high = {std::max(high.x, unit.position.x), std::max(high.y, unit.position.y)};
  }
  constexpr int margin = 4;
  const auto first = [](float from) { return std::max(static_cast<int>(from) - margin, 0); };
  const auto end = [](float to, int side) {
    return std::min(static_cast<int>(to) + margin + 1, side);
  };
  for (int y = first(low.y); y < end(high.y, world.terrain->map.height); ++y) {
    std::string row;
    for (int x = first(low.x); x < end(high.x, world.terrain->map.width); ++x) {
      row += symbol_at(world, {static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
    }
    fmt::print("{}\n", row);
  }
}

/// What makes a blow worth telling, or nothing.
std::string highlight(const World& world, const Blow& blow) {
  if (!world.units[blow.unit].is_alive()) {
    return "fells";
  }
  if (blow.effect.revives) {
    return "brings back";
  }
  if (blow.effect.does_more) {
    return "taunts";
  }
  return blow.combo > 1 ? fmt::format("makes a combo of {} on", blow.combo) : "";
}

} // namespace

void Narrator::begins(const World& world) {
  for (const Unit& unit : world.units) {
    records_.push_back({unit.name()});
  }
  draw(world);
  fmt::print("Red is in capitals: Knight, Berserker, Rogue, Archer, Mage, Cleric.\n\n");
}

void Narrator::moves(const World& /*world*/, std::size_t /*unit*/, Vec2 /*from*/) { ++turn_; }

void Narrator::lands(const World& world, std::size_t caster, const Skill& skill,
                     std::span<const Blow> blows) {
  Record& record = records_[caster];
  ++record.uses[skill.name];
  std::string story = blows.empty() ? " misses" : "";
  for (const Blow& blow : blows) {
    (blow.health_change < 0 ? record.dealt : record.healed) += std::abs(blow.health_change);
    if (skill.targets.foes) {
      record.distance_from_foes +=
          distance(world.units[caster].position, world.units[blow.unit].position);
      ++record.attacks;
    }
    if (const std::string verb = highlight(world, blow); !verb.empty()) {
      story += fmt::format("{} {} {}", story.empty() ? "" : ",", verb, records_[blow.unit].name);
    }
  }
  if (story.empty() && blows.size() > 2) {
    story = fmt::format(" reaches {} units", blows.size());
  }
  if (!story.empty()) {
    fmt::print("turn {:3}  {}'s {}{}\n", turn_, record.name, skill.name, story);
  }
}

void Narrator::storm_strikes(const World& world, std::size_t unit) {
  if (!world.units[unit].is_alive()) {
    fmt::print("turn {:3}  the storm fells {}\n", ++turn_, records_[unit].name);
  }
}

void Narrator::sum_up() const {
  fmt::print("\n{:15} {:>5} {:>6} {:>5}  {}\n", "unit", "dealt", "healed", "range", "skills");
  for (const Record& record : records_) {
    std::string skills;
    for (const auto& [name, count] : record.uses) {
      skills += fmt::format("{}{} x{}", skills.empty() ? "" : ", ", name, count);
    }
    fmt::print("{:15} {:5.0f} {:6.0f} {:5.1f}  {}\n", record.name, record.dealt, record.healed,
               wits::ratio(record.distance_from_foes, static_cast<float>(record.attacks)), skills);
  }
}

} // namespace skirmish
