// What the Planner's policies see of a decision.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/planner/detail/sides.hpp>
#include <wits/planner/detail/sight.hpp>
#include <wits/planner/detail/threat_map.hpp>
#include <wits/planner/detail/units.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/grid_paths.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>

namespace wits::planner {

template <class Ai, class Scene, class Paths>
class WITS_PER_TARGET Situation {
public:
  Situation(const Ai& ai, const Scene& scene, const Paths& paths, const Budget& budget,
            const detail::Sides& sides, detail::ThreatMap& threats)
      : ai_{ai}, scene_{scene}, paths_{paths}, budget_{budget}, units_{fact::units(scene)},
        sides_{sides}, threats_{threats} {}

  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] const Budget& budget() const { return budget_; }

  /// The action points that a whole turn of the actor has.
  [[nodiscard]] float turn_points() const {
    const float so_far = larger(budget_.action_points, budget_.started_with);
    if constexpr (fact::action_points.known<decltype(actor())>) {
      if constexpr (requires { static_cast<float>(fact::action_points(actor())); }) {
        return larger(so_far, static_cast<float>(fact::action_points(actor())));
      }
    }
    return so_far;
  }

  /// A knob's value: `situation.get(HealThreshold{})`.
  template <class Knob>
  [[nodiscard]] float get(Knob /*knob*/) const {
    return ai_.template get<Knob>();
  }

  [[nodiscard]] std::size_t unit_count() const { return units_.size(); }
  [[nodiscard]] decltype(auto) unit(int index) const {
    return units_[static_cast<std::size_t>(index)];
  }
  [[nodiscard]] decltype(auto) actor() const { return unit(sides_.self.unit); }
  [[nodiscard]] const Piece& self() const { return sides_.self; }

  /// The living units that the actor knows of, in the scene's order. The actor is among its allies.
  [[nodiscard]] std::span<const Piece> allies() const { return sides_.allies; }
  [[nodiscard]] std::span<const Piece> foes() const { return sides_.foes; }
  [[nodiscard]] std::span<const Piece> neutrals() const { return sides_.neutrals; }
  [[nodiscard]] std::span<const Piece> pieces() const { return sides_.pieces; }

  /// Calls `visit(Intent, ability)` for each of the actor's usable abilities of a purpose.
  void for_each_ability(Purpose purpose, auto&& visit) const {
    const auto& user = actor();
    int index = 0;
    for (const auto& ability : fact::abilities(user)) {
      if (kit::is_present(ability) && fact::purpose(ability) == purpose &&
          detail::usable(ability)) {
        visit(Intent{index, static_cast<float>(fact::cost(ability)),
                     fact::range.value_or(1.F, ability), fact::blast_radius.value_or(0.F, ability)},
              ability);
      }
      ++index;
    }
  }

  [[nodiscard]] bool contains(Cell cell) const { return paths_.contains(scene_, cell); }
  [[nodiscard]] float distance(Cell from, Cell to) const { return paths_.distance(from, to); }
  [[nodiscard]] bool adjacent(Cell from, Cell to) const {
    return paths_.adjacent(scene_, from, to);
  }
  [[nodiscard]] bool in_sight(Cell from, Cell to) const {
    if constexpr (has_stock_geometry) {
      return sight_.in_sight(fact::grid(scene_), from, to);
    } else {
      return paths_.in_sight(scene_, from, to);
    }
  }

  /// The distance to the nearest foe, or infinity if there is none.
  [[nodiscard]] float distance_to_foes(Cell from) const {
    float nearest = infinity;
    for (const Piece& foe : sides_.foes) {
      nearest = smaller(nearest, distance(from, foe.cell));
    }
    return nearest;
  }

  /// No walk that covers this distance costs less.
  [[nodiscard]] float least_cost(float distance) const {
    if constexpr (requires { paths_.least_cost(scene_, distance); }) {
      return larger(0, paths_.least_cost(scene_, distance));
    } else {
      return 0;
    }
  }

  /// Whether `to` is in range and in sight.
  [[nodiscard]] WITS_INLINE bool can_hit(Cell from, Cell to, float range) const {
    return distance(from, to) <= range && in_sight(from, to);
  }

  // The rest is for the search and the stock policies.

  static constexpr bool has_stock_geometry =
      std::is_same_v<Paths, GridPaths<4>> || std::is_same_v<Paths, GridPaths<8>>;
  /// With stock geometry, no adjacent cell is farther away than this.
  static constexpr float adjacent_range =
      std::is_same_v<Paths, GridPaths<4>> ? 1 : detail::melee_range;

  [[nodiscard]] const Paths& paths() const { return paths_; }
  [[nodiscard]] detail::ThreatMap& threats() const { return threats_; }

private:
  const Ai& ai_;
  const Scene& scene_;
  const Paths& paths_;
  const Budget& budget_;
  Options<decltype(fact::units(std::declval<const Scene&>()))> units_;
  const detail::Sides& sides_;
  detail::ThreatMap& threats_;
  mutable detail::SightCache sight_;
};

} // namespace wits::planner
