// Every lead against every tile, as upper bounds on their scores.
// The board and the functions on it know no policy, so AIs that share a scene type share the code.
#pragma once

#include <wits/core/lanes.hpp>
#include <wits/tactician/detail/field.hpp>
#include <wits/tactician/detail/lead.hpp>
#include <wits/tactician/detail/mix.hpp>
#include <wits/tactician/detail/victims.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::detail {

template <class Width>
using BoundLanes = Doubled<typename Width::Real, whole_lanes(1)>;

inline constexpr std::array<float, 16> lane_numbers{0, 1, 2,  3,  4,  5,  6,  7,
                                                    8, 9, 10, 11, 12, 13, 14, 15};

/// Upper bounds, in an array that is padded to whole lanes with minus infinity.
template <class Width>
struct BoundList {
  using Real = BoundLanes<Width>;

  [[nodiscard]] WITS_INLINE float highest() const {
    Real best{-infinity};
    for (std::size_t index = 0; index < size; index += lane_count<Real>) {
      best = larger(best, load_lanes<Real>(values + index));
    }
    return largest_lane(best);
  }

  /// It writes a whole register, as the next read of one would stall on a single new float.
  WITS_INLINE void set(std::size_t index, float bound) const {
    using Register = typename Width::Real;
    float* const first = values + index / Width::count * Width::count;
    const auto is_lane =
        load_lanes<Register>(lane_numbers.data()) == static_cast<float>(index % Width::count);
    store_lanes(select(is_lane, Register{bound}, load_lanes<Register>(first)), first);
  }

  /// Bit i says whether the bound at first + i is at least `floor`.
  [[nodiscard]] WITS_INLINE std::uint32_t at_least(float floor, std::size_t first) const {
    std::uint32_t bits = 0;
    for (std::size_t lane = 0; lane < 32 && first + lane < size; lane += lane_count<Real>) {
      bits |= lane_bits(load_lanes<Real>(values + first + lane) >= floor) << lane;
    }
    return bits;
  }

  /// The first place from `start` on whose bound is at least `floor`, or else `size`.
  [[nodiscard]] WITS_INLINE std::size_t next_at_least(float floor, std::size_t start) const {
    std::uint32_t unseen = ~std::uint32_t{0} << start % 32;
    for (std::size_t first = start / 32 * 32; first < size; first += 32) {
      if (const std::uint32_t bits = at_least(floor, first) & unseen; bits != 0) {
        return first + static_cast<std::size_t>(std::countr_zero(bits));
      }
      unseen = ~std::uint32_t{0};
    }
    return size;
  }

  /// The first place of the highest bound.
  [[nodiscard]] WITS_INLINE std::size_t place_of(float bound) const {
    for (std::size_t first = 0;; first += 64) {
      const std::uint64_t bits = at_least(bound, first) | std::uint64_t{at_least(bound, first + 32)}
                                                              << 32U;
      if (bits != 0) {
        return first + static_cast<std::size_t>(std::countr_zero(bits));
      }
    }
  }

  float* values;
  std::size_t size;
};

template <class Width, class Game>
class Board {
public:
  using Real = typename Width::Real;

  Board(const Game& scene, std::size_t actor, const Pattern& pattern, const Mixes& given,
        Scratch& scratch)
      : turn{scene, actor}, mixes{given}, leads{scratch.take<Lead>(most_leads()).data()},
        bounds{scratch.take<float>(whole_lanes(most_leads())).data(), 0},
        victims{scratch.take<Victims<Width>>(turn.skills.size()).data()},
        victim_numbers{
            scratch.take<float>(turn.skills.size() * Victims<Width>::floats_for(turn.units.size()))
                .data()},
        victim_list{scratch.take<Victim>(turn.units.size()).data()},
        unit_list{scratch.take<std::uint32_t>(turn.units.size()).data()},
        rows{scratch.take<float>(most_leads() * whole_lanes(tiling_of(pattern).tiles)).data()},
        field{turn, pattern, scratch} {}

  /// Starts the list of leads with moving alone, once every tile has its movement values.
  void open() {
    best_movement_ = BoundList<Width>{field.best_movement, field.tiles}.highest();
    for (std::size_t lead = 0; lead < whole_lanes(most_leads()); lead += Width::count) {
      store_lanes(Real{-infinity}, bounds.values + lead);
    }
    leads[0] = {};
    add({leads, 1}, [](const Lead& /*lead*/) { return 0.F; });
  }

  /// Counts the next leads, which are already in their places, given bounds on their action values.
  template <class ActionAtMost>
  WITS_INLINE void add(std::span<const Lead> next, const ActionAtMost& action_at_most) {
    const Mix mix = mixes.of(true, bounds.size > 0);
    const float movement = best_movement_;
    float* bound = bounds.values + bounds.size;
    for (const Lead& lead : next) {
      const float moved = mix.bound(movement, lead.target_value, action_at_most(lead));
      *bound++ =
          mixes.start_differs ? larger(moved, bound_at_start(lead, action_at_most(lead))) : moved;
    }
    bounds.size += next.size();
  }

  [[nodiscard]] WITS_INLINE float bound_at_start(const Lead& lead, float action_at_most) const {
    return mixes.of(false, lead.acts())
        .bound(field.movement[field.start_index], lead.target_value, action_at_most);
  }

  /// For each tile, a score that none of the lead's legal bundles there exceeds.
  [[nodiscard]] WITS_INLINE BoundList<Width> row(std::size_t lead) const {
    return {rows + lead * whole_lanes(field.tiles), field.tiles};
  }

  /// The tile that gives a lead its bound.
  [[nodiscard]] WITS_INLINE std::size_t best_tile(std::size_t lead) const {
    return row(lead).place_of(bounds.values[lead]);
  }

  WITS_INLINE void lower_bound(std::size_t lead, std::size_t tile, float bound) {
    row(lead).set(tile, bound);
    bounds.set(lead, row(lead).highest());
  }

  [[nodiscard]] Bundle bundle(const Lead& lead, std::size_t position, float score) const {
    return {field.template position<float>(position), position != field.start_index, lead.skill,
            lead.target, score};
  }

  tactician::Turn<Game> turn;
  Mixes mixes;
  Lead* leads;
  BoundList<Width> bounds; ///< For each lead.
  Victims<Width>* victims; ///< For each skill that has an area.
  float* victim_numbers;
  Victim* victim_list;      ///< Passing room, for every unit.
  std::uint32_t* unit_list; ///< Likewise.
  float* rows;
  Field<Width> field;

private:
  [[nodiscard]] std::size_t most_leads() const {
    return 1 + turn.skills.size() * turn.units.size();
  }

  float best_movement_ = 0;
};

} // namespace wits::detail
