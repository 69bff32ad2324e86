// A game built once for plain x86-64, with WITS_DISPATCH. It prints how wide its own policy ran,
// and whether every choice equals the one that is made on single floats.
#include <wits/tactician.hpp>
#include <wits/utility.hpp>
#include <wits/utility/crowd.hpp>

#include <array>
#include <cstdio>
#include <vector>

namespace game {

inline std::size_t widest = 0;

/// Never inlined, so lanes are passed between AVX2 code and plain code.
[[gnu::noinline]] auto falloff(const auto distance) { return 1.F / (1.F + distance); }

struct StayWarm {
  template <class Real>
  static Real movement(const auto& turn, const wits::tactician::Point<Real>& position) {
    widest = wits::lane_count<Real> > widest ? wits::lane_count<Real> : widest;
    return falloff(distance(position, turn.bodies.back().position));
  }
};

struct Lance {
  wits::tactician::Line shape{0.5F};
  wits::Targets targets{.foes = true};
  float range = 6;
  float damage = 30;
};

struct Knight {
  int team;
  wits::tactician::Vec2 position;
  float health = 100;
  float max_health = 100;
  float radius = 0.4F;
  float move_radius = 4;
  std::array<Lance, 1> skills{};
};

struct Field {
  std::vector<Knight> units;
  static Lance simulate(const Knight& /*actor*/, const Lance& lance, const Knight& /*unit*/) {
    return lance;
  }
};

inline int tactician_mismatches(wits::Generator& random) {
  using Ai = wits::Tactician<wits::Fixed<StayWarm, 1>, wits::Fixed<wits::ActionDamage, 1>>;
  const wits::Pattern pattern = wits::Pattern::rings(200);
  int mismatches = 0;
  for (std::size_t count = 2; count < 50; ++count) {
    Field field;
    while (field.units.size() < count) {
      field.units.push_back({static_cast<int>(field.units.size() % 2),
                             {random.between(-6, 6), random.between(-6, 6)}});
    }
    std::vector<std::byte> scratch(Ai::scratch_size(field, pattern));
    std::array<wits::Generator, 3> draws{random, random, random};
    const wits::Bundle expected =
        *Ai{}.decide<wits::LaneWidth<1>>(field, 0, pattern, scratch, draws[0]);
    mismatches += *Ai{}.decide(field, 0, pattern, scratch, draws[1]) != expected ? 1 : 0;
    mismatches += *Ai{}.start(field, 0, pattern, scratch, draws[2]).finish() != expected ? 1 : 0;
  }
  return mismatches;
}

struct Deer {
  float hunger;
  std::array<float, 11> noises;
};
struct Hunger {
  static float measure(const Deer& deer) { return deer.hunger; }
};
struct Noises {
  static const auto& targets(const Deer& deer) { return deer.noises; }
};
struct Loudness {
  static float measure(const Deer& /*deer*/, float noise) { return noise; }
};
struct Graze : wits::Option<wits::Consider<Hunger, wits::Logistic<8, 0.5>>> {};
struct Listen : wits::Option<Noises, wits::Consider<Loudness, wits::Polynomial<2>>> {};

inline int utility_mismatches(wits::Generator& random) {
  using Ai = wits::Utility<Graze, Listen>;
  std::vector<Deer> herd(45);
  for (Deer& deer : herd) {
    deer.hunger = random.fraction();
    for (float& noise : deer.noises) {
      noise = random.fraction();
    }
  }
  std::vector<wits::Result<Ai::Pick>> picks(herd.size(), Ai::Pick{});
  int mismatches = wits::decide_all(Ai{}, herd, picks, {}) ? 0 : 1;
  for (std::size_t index = 0; index < herd.size(); ++index) {
    const auto expected = *Ai::With<wits::LaneWidth<1>>{}.decide(herd[index], random);
    for (const Ai::Pick& pick : {*picks[index], *Ai{}.decide(herd[index], random)}) {
      const bool is_same = pick.option == expected.option && pick.target == expected.target &&
                           pick.score == expected.score;
      mismatches += is_same ? 0 : 1;
    }
  }
  return mismatches;
}

} // namespace game

int main() {
  wits::Generator random{1};
  const int mismatches = game::tactician_mismatches(random) + game::utility_mismatches(random);
  // A movement policy is given four registers at a time.
  std::printf("%zu lanes, %d mismatches\n", game::widest / 4, mismatches);
}
