// Upper bounds on the score of every (skill, target) pair, overall and in each block.
// The table and the functions on it know no policy, so AIs with the same rules share the code.
#pragma once

#include <wits/tactician/detail/aims/ground_aims.hpp>
#include <wits/tactician/detail/category_blend.hpp>
#include <wits/tactician/detail/lapses.hpp>
#include <wits/tactician/detail/positions/position_set.hpp>
#include <wits/tactician/detail/search/effort.hpp>
#include <wits/tactician/detail/search/table_arrays.hpp>

#include <cstddef>
#include <span>

namespace wits::tactician::detail {

/// The turn, which must be read before the arrays can be sized.
template <class AnyTurn>
struct SizedTurn {
  using Rules = RulesOf<AnyTurn>;

  WITS_INLINE SizedTurn(const typename AnyTurn::Scene& scene, std::size_t actor,
                        const PatternBlocks& /*pattern*/)
      : turn{scene, actor} {}
  WITS_INLINE SizedTurn(const typename AnyTurn::Scene& scene, std::size_t actor,
                        const OwnPlaces<typename Rules::Place>& places)
    requires Rules::has_map
      : turn{scene, actor, places.farthest} {}
  WITS_INLINE SizedTurn(const typename AnyTurn::Scene& scene, std::size_t actor,
                        const OwnPlaces<NoMap>& /*place*/)
      : turn{scene, actor, NoMap{}} {}

  AnyTurn turn;
};

template <class GivenWidth, class GivenTurn>
class BoundTable : public SizedTurn<GivenTurn>, public TableArrays<GivenWidth, RulesOf<GivenTurn>> {
public:
  using Width = GivenWidth;
  using AnyTurn = GivenTurn;
  using Rules = RulesOf<AnyTurn>;
  using Positions = PositionSet<Width, AnyTurn>;
  using Game = typename AnyTurn::Scene;

  /// `source` is a Pattern's blocks or the game's own places.
  template <class Source>
  BoundTable(const Game& scene, std::size_t actor, const Source& source, std::size_t aim_points,
             const CategoryBlends& given, Scratch& scratch)
      : BoundTable{scene, actor, source, aim_points, given, scratch, detail::obstacles_in(scene)} {}

  /// Starts the list of pairs with moving alone, once every block has its movement values.
  void open() {
    best_movement = BoundList<Width>{positions.movement.of_block, positions.blocks}.highest();
    for (std::size_t pair = 0; pair < whole_lanes(this->most_pairs); pair += Width::count) {
      store_lanes(typename Width::Real{-infinity}, this->bounds.values + pair);
    }
    std::uint32_t* kind = this->unit_kinds;
    for (const Body& body : this->turn.bodies) {
      *kind++ = kind_of(body);
    }
    if constexpr (Rules::has_reserves) {
      for (std::size_t index = 0; index < this->turn.bodies.size(); ++index) {
        if (const Body& body = this->turn.bodies[index]; !body.is_seen) {
          const bool is_ready = body.is_ally && fact::health(this->turn.units[index]) > 0;
          this->unit_kinds[index] = is_ready ? reserve_kind : 0;
        }
      }
    }
    this->unit_kinds[this->turn.actor_index] = caster_kind;
    this->pairs[0] = {};
    add({this->pairs, 1}, [](const SkillTarget& /*pair*/) { return 0.F; });
  }

  /// Counts the next pairs, which are already in their places, given bounds on their action values.
  template <class ActionAtMost>
  WITS_INLINE void add(std::span<const SkillTarget> next, const ActionAtMost& action_at_most) {
    const CategoryBlend blend = blends.of(true, this->bounds.size > 0);
    const float movement = best_movement;
    float* bound = this->bounds.values + this->bounds.size;
    for (const SkillTarget& pair : next) {
      const float moved = blend.bound(movement, pair.target_value, action_at_most(pair));
      *bound++ =
          blends.start_differs ? larger(moved, bound_at_start(pair, action_at_most(pair))) : moved;
    }
    this->bounds.size += next.size();
  }

  [[nodiscard]] WITS_INLINE float bound_at_start(const SkillTarget& pair,
                                                 float action_at_most) const {
    return blends.of(false, pair.acts())
        .bound(positions.movement.of_position[positions.start_index], pair.target_value,
               action_at_most);
  }

  /// For each block, a score that none of the pair's legal bundles there exceeds.
  [[nodiscard]] WITS_INLINE BoundList<Width> row(std::size_t pair) const {
    return {this->block_bounds + pair * whole_lanes(positions.blocks), positions.blocks};
  }

  /// The block that gives a pair its bound.
  [[nodiscard]] WITS_INLINE std::size_t best_block(std::size_t pair) const {
    return row(pair).index_of(this->bounds.values[pair]);
  }

  WITS_INLINE void lower_bound(std::size_t pair, std::size_t block, float bound) {
    row(pair).set(block, bound);
    this->bounds.set(pair, row(pair).highest());
  }

  [[nodiscard]] WITS_INLINE auto& outcomes_of(std::size_t skill, std::size_t unit) const {
    return this->outcomes[skill * this->turn.units.size() + unit];
  }

  /// If the unit can move on after acting, the position's block must have been scored.
  [[nodiscard]] Bundle bundle(const SkillTarget& pair, std::size_t position, float score) const {
    Bundle made{positions.template position<float>(position), position != positions.start_index,
                pair.skill, pair.target, score};
    made.is_cut_short = is_cut_short;
    if constexpr (Rules::own_places) {
      made.place = static_cast<std::uint32_t>(position);
    }
    if (Rules::AimPoints::has_points && pair.aim_point != Bundle::none) {
      made.aim_point = pair.aim_point;
      made.aim = pair.aim;
    }
    if (Rules::Kind::bundles_move_on && pair.may_move_on && this->ends[position] != position) {
      made.moves_after = true;
      made.end_place = Rules::own_places ? this->ends[position] : Bundle::none;
      made.end = positions.template position<float>(this->ends[position]);
    }
    return made;
  }

  Capacity sizes;
  CategoryBlends blends;
  Positions positions;
  Status status;
  float best_movement = 0;
  float best_close_sum = -infinity; ///< Of those that bound_by_place() has found.
  bool effects_differ = false; ///< It has been seen that more than chances depend on the place.
  bool is_in_squad = false;
  bool is_cut_short = false; ///< A limit has kept some bundles from being searched.
  float acting_place_share = 0;
  kit::Lapses lapses;
  Effort effort;
  SkillTarget next_pair; ///< Temporary storage, for one skill.

private:
  template <class Source, class Obstacles>
  BoundTable(const Game& scene, std::size_t actor, const Source& source, std::size_t aim_points,
             const CategoryBlends& given, Scratch& scratch, const Obstacles& obstacles)
      : SizedTurn<AnyTurn>{scene, actor, source},
        TableArrays<Width, Rules>{scratch, sizes_of(this->turn, source, aim_points, obstacles)},
        sizes{sizes_of(this->turn, source, aim_points, obstacles)}, blends{given},
        positions{this->turn, placed(this->turn, source), sizes, scratch},
        status{scratch.status()} {
    if (status) {
      status = positions.read(this->turn, obstacles);
    }
  }

  WITS_INLINE static Capacity sizes_of(const AnyTurn& read, const auto& source,
                                       std::size_t aim_points, const auto& obstacles) {
    return {source.size,
            read.units.size(),
            read.skills.size(),
            obstacles.size(),
            0,
            Rules::template Walls<Width>::count_in(read.scene),
            aim_points};
  }

  WITS_INLINE static PositionSource<Rules> placed(const AnyTurn& read, const auto& source) {
    if constexpr (Rules::own_places) {
      return source;
    } else {
      return {source, read.start, read.move_radius};
    }
  }
};

} // namespace wits::tactician::detail
