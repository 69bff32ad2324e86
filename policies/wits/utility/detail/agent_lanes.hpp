// A few dozen agents, measured one by one and then scored in lanes.
#pragma once

#include <wits/core/lanes.hpp>
#include <wits/utility/detail/decision.hpp>

#include <array>
#include <cstddef>
#include <cstring>
#include <type_traits>
#include <utility>

namespace wits::utility::detail {

/// Whether an option can be scored with one agent in each lane. Others are scored agent by agent.
template <class Listed>
concept FitsLanes =
    !Listed::has_targets && !Listed::is_costly && all_stateless<typename Listed::Inputs>;

template <class AiType>
inline constexpr bool all_fit_lanes =
    find_option<AiType>([]<class Listed>(const Listed&) { return !FitsLanes<Listed>; }) == none;

template <class AiType, class Real>
class AgentLanes {
  using Inputs = InputsOf<AiType>;
  static constexpr std::size_t width = lane_count<Real>;

public:
  /// Enough that inputs are long written when lanes read them, which would otherwise stall.
  static constexpr std::size_t capacity = 32;
  using Column = std::array<float, capacity>;

  /// Asks an agent's filters, and measures only the inputs of the options that they allow.
  template <class Agent>
  WITS_INLINE InputCache<Inputs> measure_agent(const AiType& ai, const Agent& agent,
                                               std::size_t member) {
    Block& block = blocks_[member / width];
    const std::size_t lane = member % width;
    InputCache<Inputs> inputs;
    for_each_lane_option(ai, [&]<class Listed>(const Listed& option) {
      NoTracer silent;
      const bool is_allowed =
          option.is_on() && option.template allows<FilterStage::cheap>(silent, agent);
      if constexpr (Listed::has_filters) {
        block.allowed[Listed::index][lane] = is_allowed ? 1 : 0;
      }
      if (is_allowed) {
        const typename Listed::Inputs::template Into<Parts> needed{};
        wits::for_each_part(needed, [&](const auto& input) { inputs.of(input, agent); });
      }
    });
    // Copied as bytes, they go through the integer units, which store twice as fast.
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      (std::memcpy(&block.inputs[Index][lane], &inputs.values[Index], sizeof(float)), ...);
    }(std::make_index_sequence<Inputs::size>{});
    return inputs;
  }

  /// Calls `visit(option, Real score)` for the members from `first` on. A vetoed option is given
  /// the score floor, at which it is not eligible.
  template <class Visit>
  WITS_INLINE void score(const AiType& ai, std::size_t first, const Visit& visit) const {
    const Block& block = blocks_[first / width];
    const auto ask = [&]<class Input>(const Input& /*input*/) {
      return load_lanes<Real>(block.inputs[Inputs::template index<Input>].data());
    };
    for_each_lane_option(ai, [&]<class Listed>(const Listed& option) {
      NoTracer silent;
      Real value = wits::evaluate<Real>(option.scorer(), ask, silent);
      if constexpr (Listed::has_filters) {
        value = select(load_lanes<Real>(block.allowed[Listed::index].data()) > 0.F, value,
                       Real{AiType::score_floor});
      }
      // A weight of 0 gives 0, which is above a floor of minus infinity.
      visit(option, AiType::score_floor == 0 || option.is_on() ? value : Real{AiType::score_floor});
    });
  }

private:
  template <class Visit>
  WITS_INLINE static void for_each_lane_option(const AiType& ai, const Visit& visit) {
    detail::for_each_option(ai, [&]<class Listed>(const Listed& option) {
      if constexpr (FitsLanes<Listed>) {
        visit(option);
      }
    });
  }

  /// Side by side, one member's values share cache lines, and so are written faster.
  struct Block {
    std::array<std::array<float, width>, Inputs::size> inputs;
    std::array<std::array<float, width>, AiType::OptionList::size> allowed;
  };

  alignas(64) std::array<Block, capacity / width> blocks_{};
};

} // namespace wits::utility::detail
