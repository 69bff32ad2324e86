// The targets workload: one agent scores 4 options of 4 considerations against each of 32 targets.
#pragma once

#include <wits/utility.hpp>

#include <array>
#include <cstddef>
#include <utility>
#include <vector>

namespace bench::targets {

inline constexpr std::size_t option_count = 4;
inline constexpr std::size_t target_count = 32;
inline constexpr std::size_t scene_count = 256;

struct Foe {
  float x, y, health, threat, exposure;
};

using Column = std::array<float, target_count>;

/// The same foes, laid out for `targets/handwritten_columns` outside the timing.
struct alignas(64) FoeColumns {
  Column x, y, health, threat, exposure;
};

struct Agent {
  float x, y;
  std::vector<Foe> foes;
  FoeColumns columns{};
};

inline std::vector<Agent> make_agents() {
  wits::Generator dice{2024};
  std::vector<Agent> agents(scene_count);
  for (Agent& agent : agents) {
    agent = {dice.between(0, 20), dice.between(0, 20), std::vector<Foe>(target_count)};
    for (std::size_t target = 0; target < target_count; ++target) {
      Foe& foe = agent.foes[target];
      foe = {dice.between(0, 20), dice.between(0, 20), dice.fraction(), dice.fraction(),
             dice.fraction()};
      agent.columns.x[target] = foe.x;
      agent.columns.y[target] = foe.y;
      agent.columns.health[target] = foe.health;
      agent.columns.threat[target] = foe.threat;
      agent.columns.exposure[target] = foe.exposure;
    }
  }
  return agents;
}

constexpr float reach_of(std::size_t option) { return 30 - 4 * static_cast<float>(option); }
constexpr float fall_of(std::size_t option) { return 0.8F - static_cast<float>(option) / 8; }
constexpr float midpoint_of(std::size_t option) { return 0.6F - static_cast<float>(option) / 16; }
constexpr float slope_of(std::size_t option) { return 0.625F + static_cast<float>(option) / 32; }

// The inputs are scalar, as a game writes them.

struct Foes {
  static const auto& targets(const Agent& agent) { return agent.foes; }
};
struct Distance {
  static float measure(const Agent& agent, const Foe& foe) {
    const float across = foe.x - agent.x;
    const float along = foe.y - agent.y;
    return wits::square_root(across * across + along * along);
  }
};
struct Health {
  static float measure(const Agent& /*agent*/, const Foe& foe) { return foe.health; }
};
struct Threat {
  static float measure(const Agent& /*agent*/, const Foe& foe) { return foe.threat; }
};
struct Exposure {
  static float measure(const Agent& /*agent*/, const Foe& foe) { return foe.exposure; }
};

template <std::size_t Index>
struct Nth
    : wits::Option<Foes, wits::CompensatedProduct<
                             wits::Consider<Distance, wits::Rescale<reach_of(Index), 0>>,
                             wits::Consider<Health, wits::Polynomial<2, -fall_of(Index), 1>>,
                             wits::Consider<Threat, wits::Logistic<10, midpoint_of(Index)>>,
                             wits::Consider<Exposure, wits::Linear<slope_of(Index), 0.25>>>> {};

using Mind = wits::Utility<Nth<0>, Nth<1>, Nth<2>, Nth<3>>;

} // namespace bench::targets
