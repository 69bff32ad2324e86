// The crowd workload: agents of 8 inputs choose among 16 options of 4 considerations each.
#pragma once

#include <wits/utility.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace bench::crowd {

inline constexpr std::size_t input_count = 8;
inline constexpr std::size_t option_count = 16;
inline constexpr std::size_t usual_agent_count = 1024;
inline constexpr int expected_checksum = 6781;

using Agent = std::array<float, input_count>;

inline std::vector<Agent> make_agents(std::size_t count = usual_agent_count) {
  std::vector<Agent> agents(count);
  std::uint32_t state = 12345;
  for (Agent& agent : agents) {
    for (float& input : agent) {
      state = state * 1664525U + 1013904223U;
      input = static_cast<float>(state >> 8U) * 0x1p-24F;
    }
  }
  return agents;
}

/// The input that an option's consideration reads.
constexpr std::size_t input_of(std::size_t option, std::size_t consideration) {
  return (option + 3 * consideration) % input_count;
}
constexpr float slope_of(std::size_t option) { return 0.5F + static_cast<float>(option) / 64; }
constexpr float fall_of(std::size_t option) { return 0.4F + static_cast<float>(option) / 32; }
constexpr float midpoint_of(std::size_t option) {
  return 0.5F + (static_cast<float>(option) - 8) / 64;
}

template <std::size_t Index>
struct Input {
  static float measure(const Agent& agent) { return agent[Index]; }
};

template <std::size_t Index>
struct Nth : wits::Option<wits::CompensatedProduct<
                 wits::Consider<Input<input_of(Index, 0)>, wits::Linear<slope_of(Index), 0.25>>,
                 wits::Consider<Input<input_of(Index, 1)>, wits::Polynomial<2, -fall_of(Index), 1>>,
                 wits::Consider<Input<input_of(Index, 2)>, wits::Logistic<10, midpoint_of(Index)>>,
                 wits::Consider<Input<input_of(Index, 3)>, wits::Polynomial<3, 0.75, 0.25>>>> {};

template <std::size_t... Index>
wits::Utility<Nth<Index>...> list_options(std::index_sequence<Index...>);

using Brain = decltype(list_options(std::make_index_sequence<option_count>{}));
using Picks = std::vector<wits::Result<Brain::Pick>>;

} // namespace bench::crowd
