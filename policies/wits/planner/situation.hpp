// What the Planner's policies see of a decision.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/options.hpp>
#include <wits/planner/detail/sides.hpp>
#include <wits/planner/detail/units.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <cstddef>
#include <span>
#include <utility>

namespace wits::planner {

template <class Ai, class Scene, class Paths>
class Situation {
public:
  Situation(const Ai& ai, const Scene& scene, const Paths& paths, const Budget& budget,
            const detail::Sides& sides)
      : ai_{ai}, scene_{scene}, paths_{paths}, budget_{budget}, units_{fact::units(scene)},
        sides_{sides} {}

  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] const Budget& budget() const { return budget_; }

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

  /// The living, in the scene's order. The actor is among its allies.
  [[nodiscard]] std::span<const Piece> allies() const { return sides_.allies; }
  [[nodiscard]] std::span<const Piece> foes() const { return sides_.foes; }
  [[nodiscard]] std::span<const Piece> pieces() const { return sides_.pieces; }

  /// Calls `visit(Intent, ability)` for each of the actor's usable abilities of a purpose.
  void for_each_ability(Purpose purpose, auto&& visit) const {
    const auto& user = actor();
    int index = 0;
    for (const auto& ability : fact::abilities(user)) {
      if (fact::purpose(ability) == purpose && detail::usable(ability)) {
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
    return paths_.in_sight(scene_, from, to);
  }

  /// To the nearest, or infinity.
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

  /// In range and in sight.
  [[nodiscard]] WITS_INLINE bool can_hit(Cell from, Cell to, float range) const {
    return distance(from, to) <= range && in_sight(from, to);
  }

private:
  const Ai& ai_;
  const Scene& scene_;
  const Paths& paths_;
  const Budget& budget_;
  Options<decltype(fact::units(std::declval<const Scene&>()))> units_;
  detail::Sides sides_;
};

} // namespace wits::planner
