// One AI for the tests on the ready-made types, and a tracer that reads its modifiers' values.
#pragma once

#include "battlefield/game.hpp"
#include "support/catch.hpp"

#include <map>
#include <string>

namespace battlefield {

/// A weapon of short range draws an `answer`.
struct Brawl : wits::tactician::Scene {
  struct Exchange : wits::tactician::Effect {
    float counter = 0;
  };
  float answer = 0;

  [[nodiscard]] Exchange simulate(const wits::tactician::Unit&, const wits::tactician::Skill& skill,
                                  const wits::tactician::Unit&) const {
    return {skill.effect, skill.range < 2 ? answer : 0};
  }
  /// Team 2 is neutral, and team 3 unseen.
  static ai::Stance stance(const wits::tactician::Unit& /*actor*/,
                           const wits::tactician::Unit& unit) {
    return static_cast<ai::Stance>(unit.team);
  }
};

using Brawler =
    wits::TunableTactician::With<ai::BattlefieldTunables::Without<ai::MoveToCover, ai::MoveCost>,
                                 ai::Tunables<ai::MoveToCatch>, ai::AimAtGround>;

inline Brawler brawler(const std::map<std::string, float>& weights) {
  Brawler mind;
  for (const auto& [name, weight] : weights) {
    REQUIRE(mind.set(name, weight));
  }
  return mind;
}

inline ai::Bundle brawl(const Brawler& mind, const Brawl& scene, std::uint64_t seed = 1) {
  static const wits::Pattern rings = wits::Pattern::rings(256);
  wits::Generator generator{seed};
  const wits::Result<ai::Bundle> bundle = mind.decide(scene, 0, rings, memory, generator);
  REQUIRE(bundle);
  return *bundle;
}

/// Keeps each raw value under a key such as "3,0 MoveExposure" or "aim 0 2 TargetThreat".
struct Probe : wits::NoTracer {
  std::string subject;
  std::map<std::string, double> values;

  void option(const auto& /*other*/) { subject.clear(); }
  void option(const ai::TracedPosition& traced) {
    subject = std::to_string(std::lround(traced.position.x)) + ',' +
              std::to_string(std::lround(traced.position.y));
  }
  void option(const ai::TracedAim& traced) {
    subject = "aim " + std::to_string(traced.skill) + ' ' + std::to_string(traced.target);
  }
  void option(const ai::TracedOutcome& traced) {
    subject = (traced.on_actor ? "back " : "hit ") + std::to_string(traced.skill) + ' ' +
              std::to_string(traced.unit);
  }
  void leave(const wits::Term& term) { values[subject + ' ' + std::string{term.name}] = term.raw; }
};

/// With the usual movement radius of 5, the positions are (0, 0), (5, 0), (-5, 0) and (0, 3).
inline std::map<std::string, double> probe(const Brawl& scene) {
  static const wits::Pattern compass =
      wits::Pattern::of(std::array<Vec2, 3>{{{1, 0}, {-1, 0}, {0, 0.6F}}});
  Probe seen;
  wits::Generator generator;
  REQUIRE(Brawler{}.decide(scene, 0, compass, memory, generator, seen));
  return seen.values;
}

} // namespace battlefield
