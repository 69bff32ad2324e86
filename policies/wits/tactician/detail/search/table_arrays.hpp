// The scratch space of a BoundTable. The same constructor takes it and, given a ByteCount, sizes
// it.
#pragma once

#include <wits/core/scratch.hpp>
#include <wits/tactician/capacity.hpp>
#include <wits/tactician/detail/aims/ground_aims.hpp>
#include <wits/tactician/detail/aims/victims.hpp>
#include <wits/tactician/detail/scoring/rated_outcomes.hpp>
#include <wits/tactician/detail/search/bound_list.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

namespace wits::tactician::detail {

/// Stands in for a Scratch, and adds up what is taken from it.
struct ByteCount {
  template <class Value>
  constexpr std::span<Value> take(std::size_t count) {
    bytes += Scratch::padded(count * sizeof(Value)); // NOLINT(bugprone-sizeof-expression)
    return {};
  }

  std::size_t bytes = 0;
};

/// Takes room only for a part that the rules have.
template <bool IsNeeded, class Value, class Memory>
WITS_INLINE constexpr Value* take_if([[maybe_unused]] Memory& memory,
                                     [[maybe_unused]] std::size_t count) {
  if constexpr (IsNeeded) {
    return memory.template take<Value>(count).data();
  } else {
    return nullptr;
  }
}

/// The most pairs, of which the first is moving alone.
template <class Rules>
constexpr std::size_t pairs_for(const Capacity& sizes) {
  return 1 + sizes.skills * sizes.units + (Rules::AimPoints::has_points ? sizes.aim_points : 0);
}

template <class Width, class Rules>
struct TableArrays {
  static constexpr std::size_t kept = Rules::Outcomes::kept();
  static constexpr bool finds_points = std::is_same_v<typename Rules::AimPoints, StockAimPoints>;

  template <class Memory>
  WITS_INLINE constexpr TableArrays(Memory& memory, const Capacity& sizes)
      : most_pairs{pairs_for<Rules>(sizes)}, pairs{take_if<true, SkillTarget>(memory, most_pairs)},
        bounds{take_if<true, float>(memory, whole_lanes(most_pairs)), 0},
        block_bounds{
            take_if<true, float>(memory, most_pairs * whole_lanes(blocks_for(sizes.positions)))},
        victims{take_if<true, Victims<Width>>(memory, sizes.skills)},
        victim_numbers{
            take_if<true, float>(memory, sizes.skills * Victims<Width>::floats_for(sizes.units))},
        victim_indices{take_if<true, std::uint32_t>(memory, sizes.skills * sizes.units)},
        victim_list{take_if<true, std::uint32_t>(memory, sizes.units)},
        ground_victims{take_if<finds_points, Victim>(memory, sizes.units)},
        unit_kinds{take_if<true, std::uint32_t>(memory, sizes.units)},
        unit_list{take_if<true, std::uint32_t>(memory, sizes.units)},
        outcomes{take_if<(kept > 0), RatedOutcomes<kept>>(memory, sizes.skills * sizes.units)},
        columns{take_if<(kept > 0), float>(memory, PlaceColumns::most *
                                                       blocks_for(sizes.positions) * block_size),
                blocks_for(sizes.positions) * block_size},
        ground_points{take_if<finds_points, GroundPoint>(memory, most_ground_points)},
        ends{take_if<Rules::Kind::bundles_move_on, std::uint32_t>(
            memory, blocks_for(sizes.positions) * block_size)} {}

  std::size_t most_pairs;
  SkillTarget* pairs;
  BoundList<Width> bounds; ///< One for each pair that has been added.
  float* block_bounds;     ///< A row for each pair.

  Victims<Width>* victims; ///< For each skill that has an area.
  float* victim_numbers;
  std::uint32_t* victim_indices;
  std::uint32_t* victim_list; ///< Temporary storage: one index for each unit.
  Victim* ground_victims;     ///< Temporary storage, for one skill that is aimed at the ground.
  std::uint32_t* unit_kinds;  ///< As kinds_targeted() numbers them.
  std::uint32_t* unit_list;   ///< Temporary storage: one index for each unit.

  RatedOutcomes<kept>* outcomes; ///< For each skill and unit.
  PlaceColumns columns;
  GroundPoint* ground_points; ///< Temporary storage, for one skill.
  std::uint32_t* ends;        ///< For each position, where to move after acting there.
};

} // namespace wits::tactician::detail
