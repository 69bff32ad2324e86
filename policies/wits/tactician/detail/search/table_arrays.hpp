// The scratch space of a BoundTable. The same constructor takes it and, given a ByteCount, sizes
// it.
#pragma once

#include <wits/core/scratch.hpp>
#include <wits/tactician/capacity.hpp>
#include <wits/tactician/detail/aims/ground_points.hpp>
#include <wits/tactician/detail/aims/victims.hpp>
#include <wits/tactician/detail/scoring/victim_value.hpp>
#include <wits/tactician/detail/search/bound_list.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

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

/// Takes room only for a capability that is listed.
template <bool IsNeeded, class Value, class Memory>
WITS_INLINE constexpr Value* take_if([[maybe_unused]] Memory& memory,
                                     [[maybe_unused]] std::size_t count) {
  if constexpr (IsNeeded) {
    return memory.template take<Value>(count).data();
  } else {
    return nullptr;
  }
}

/// What a turn of action points needs to know of a skill.
struct SkillTerms {
  float cost;
  std::size_t uses;
  bool ends_turn;
  bool is_area;
};

template <class Width, class Rules, std::size_t KeptOutcomes>
struct TableArrays {
  static constexpr bool finds_points = Rules::has.ground_aim && !Rules::has.given_aim_points;

  template <class Memory>
  WITS_INLINE constexpr TableArrays(Memory& memory, const Capacity& sizes)
      : most_pairs{1 + sizes.skills * sizes.units + (Rules::has.ground_aim ? sizes.aim_points : 0)},
        pairs{take_if<true, SkillTarget>(memory, most_pairs)},
        bounds{take_if<true, float>(memory, whole_lanes(most_pairs)), 0},
        tile_bounds{
            take_if<true, float>(memory, most_pairs * whole_lanes(tiles_for(sizes.positions)))},
        victims{take_if<true, Victims<Width>>(memory, sizes.skills)},
        victim_numbers{
            take_if<true, float>(memory, sizes.skills * Victims<Width>::floats_for(sizes.units))},
        victim_indices{take_if<true, std::uint32_t>(memory, sizes.skills * sizes.units)},
        victim_list{take_if<true, std::uint32_t>(memory, sizes.units)},
        nearest_victims{take_if<Rules::has.ground_aim, Victim>(memory, sizes.units)},
        unit_kinds{take_if<true, std::uint32_t>(memory, sizes.units)},
        unit_list{take_if<true, std::uint32_t>(memory, sizes.units)},
        outcomes{take_if<(KeptOutcomes > 0), RatedOutcomes<KeptOutcomes>>(memory, sizes.skills *
                                                                                      sizes.units)},
        columns{take_if<(KeptOutcomes > 0), float>(
                    memory, PlaceColumns::most * tiles_for(sizes.positions) * tile_size),
                tiles_for(sizes.positions) * tile_size},
        ground_points{take_if<Rules::has.ground_aim && !Rules::has.given_aim_points, GroundPoint>(
            memory, most_ground_points)},
        ends{take_if<Rules::bundles_move_on, std::uint32_t>(memory, sizes.positions)},
        skill_terms{take_if<Rules::action_points, SkillTerms>(memory, sizes.skills)},
        step_values{take_if<Rules::action_points, float>(memory, most_pairs * tile_size)},
        step_masks{take_if<Rules::action_points, TileMask>(memory, most_pairs)},
        step_list{take_if<Rules::action_points, std::uint32_t>(memory, most_pairs)} {}

  std::size_t most_pairs;
  SkillTarget* pairs;
  BoundList<Width> bounds; ///< One for each pair that has been added.
  float* tile_bounds;      ///< A row for each pair.

  Victims<Width>* victims; ///< For each skill that has an area.
  float* victim_numbers;
  std::uint32_t* victim_indices;
  std::uint32_t* victim_list; ///< Temporary storage: one index for each unit.
  Victim* nearest_victims;    ///< Temporary storage, for one skill that is aimed at the ground.
  std::uint32_t* unit_kinds;  ///< As kinds_targeted() numbers them.
  std::uint32_t* unit_list;   ///< Temporary storage: one index for each unit.

  RatedOutcomes<KeptOutcomes>* outcomes; ///< For each skill and unit.
  PlaceColumns columns;
  GroundPoint* ground_points; ///< Temporary storage, for one skill.
  std::uint32_t* ends;        ///< For each position, where to move after acting there.

  // For a turn of action points.
  SkillTerms* skill_terms;
  float* step_values;       ///< Each pair's action values in one tile.
  TileMask* step_masks;     ///< The positions of that tile from which each pair is legal.
  std::uint32_t* step_list; ///< The pairs that could be later steps from one position.
};

} // namespace wits::tactician::detail
