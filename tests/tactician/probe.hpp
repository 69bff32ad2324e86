// Reads one modifier's value from the real scoring path.
#pragma once

#include "tactician/world.hpp"

#include <map>
#include <string>

namespace world {

/// Keeps each raw value and each veto under a key such as "hit 0 2 ActionKill".
struct Probe : NoTracer {
  std::string subject;
  std::map<std::string, float> values;
  std::map<std::string, std::string> vetoes;
  std::vector<Bundle> bundles;
  float lowest_eligible = NAN;
  Bundle pick;

  static std::string at(Vec2 point) {
    return std::to_string(std::lround(point.x)) + "," + std::to_string(std::lround(point.y));
  }
  static std::string pair(std::uint32_t skill, std::uint32_t unit) {
    return std::to_string(skill) + " " + std::to_string(unit);
  }

  void option(const tactician::TracedPosition& traced) { subject = at(traced.position); }
  void option(const tactician::TracedHit& traced) {
    subject = "hit " + pair(traced.skill, traced.unit);
  }
  void option(const tactician::TracedAim& traced) {
    subject = "aim " + pair(traced.skill, traced.target);
  }
  void option(const tactician::TracedBundle& traced) {
    const Bundle& bundle = bundles.emplace_back(traced.bundle);
    subject = (bundle.acts() ? "use " + pair(bundle.skill, bundle.target) : "move") + " at " +
              at(bundle.destination);
  }
  void leave(const Term& term) { values[subject + " " + std::string{term.name}] = term.raw; }
  void scored(float score) {
    values[subject] = score;
    if (!bundles.empty()) {
      bundles.back().score = score;
    }
  }
  void vetoed(std::string_view reason) {
    vetoes[subject] = reason;
    if (!bundles.empty()) {
      bundles.pop_back();
    }
  }
  void threshold(float score) { lowest_eligible = score; }
  void picked(const Bundle& bundle, float /*score*/) { pick = bundle; }

  [[nodiscard]] double operator[](const std::string& key) const { return values.at(key); }
};

/// With the usual movement radius of 5: (5, 0), (-5, 0), (0, 5), (3, 4), (3, 0) and (0, -2).
inline const Pattern compass = Pattern::of(
    std::array<Vec2, 6>{{{1, 0}, {-1, 0}, {0, 1}, {0.6F, 0.8F}, {0.6F, 0}, {0, -0.4F}}});

template <class Weights = Ai>
Probe probe(const World& scene, const Weights& ai = {}, const Pattern& pattern = compass,
            std::uint64_t seed = 1) {
  Probe seen;
  Generator generator{seed};
  static_cast<void>(ai.decide(scene, 0, pattern, memory, generator, seen));
  return seen;
}

} // namespace world
