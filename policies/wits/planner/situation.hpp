// What the Planner's policies see of a decision.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/options.hpp>
#include <wits/core/result.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <cstddef>
#include <span>
#include <utility>

namespace wits::planner {

/// No adjacent cell is farther away than this.
inline constexpr float arms_length = 1.5F;

/// From 0 to 1. A unit with no maximum counts as unhurt.
inline float health_share(const auto& unit) {
  const auto most = static_cast<float>(fact::max_health(unit));
  return most > 0 ? static_cast<float>(fact::health(unit)) / most : 1;
}

WITS_INLINE Cell cell_of(const auto& unit) {
  const auto& position = fact::position(unit);
  return {static_cast<int>(fact::x(position)), static_cast<int>(fact::y(position))};
}

/// Whether an ability has uses left.
WITS_INLINE bool usable(const auto& ability) { return fact::uses_left.value_or(1.F, ability) > 0; }

template <class Ai, class Scene, class Paths>
class Situation {
public:
  Situation(const Ai& ai, const Scene& scene, const Paths& paths, const Budget& budget)
      : ai_{ai}, scene_{scene}, paths_{paths}, budget_{budget}, units_{fact::units(scene)} {}

  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] const Budget& budget() const { return budget_; }

  template <class Knob>
  [[nodiscard]] float get() const {
    return ai_.template get<Knob>();
  }

  [[nodiscard]] std::size_t unit_count() const { return units_.size(); }
  [[nodiscard]] decltype(auto) unit(int index) const {
    return units_[static_cast<std::size_t>(index)];
  }
  [[nodiscard]] decltype(auto) actor() const { return unit(self_.unit); }
  [[nodiscard]] const Piece& self() const { return self_; }

  /// The living, in the scene's order. The actor is among its allies.
  [[nodiscard]] std::span<const Piece> allies() const { return allies_; }
  [[nodiscard]] std::span<const Piece> foes() const { return foes_; }
  [[nodiscard]] std::span<const Piece> pieces() const { return pieces_; }

  /// Calls `visit(Intent, ability)` for each of the actor's usable abilities of a purpose.
  void for_each_ability(Purpose purpose, auto&& visit) const {
    const auto& user = actor();
    int index = 0;
    for (const auto& ability : fact::abilities(user)) {
      if (fact::purpose(ability) == purpose && usable(ability)) {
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
    for (const Piece& foe : foes_) {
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

  /// For the Planner: sorts the living into allies and foes.
  Status take_sides(std::size_t actor_index, Scratch& scratch) {
    const std::span<Piece> pieces = scratch.take<Piece>(unit_count());
    const std::span<Piece> allies = scratch.take<Piece>(unit_count());
    const std::span<Piece> foes = scratch.take<Piece>(unit_count());
    if (!scratch.status()) {
      return scratch.status();
    }
    self_ = {cell_of(units_[actor_index]), static_cast<int>(actor_index)};
    const auto team = fact::team(actor());
    std::size_t ally_count = 0;
    std::size_t foe_count = 0;
    int index = 0;
    for (const auto& each : units_) {
      if (fact::health(each) > 0) {
        const Piece piece{cell_of(each), index};
        if (!contains(piece.cell)) {
          return Error{Problem::bad_input, "a living unit stands outside the grid", index};
        }
        pieces[ally_count + foe_count] = piece;
        (fact::team(each) == team ? allies[ally_count++] : foes[foe_count++]) = piece;
      }
      ++index;
    }
    pieces_ = pieces.first(ally_count + foe_count);
    allies_ = allies.first(ally_count);
    foes_ = foes.first(foe_count);
    return {};
  }

private:
  const Ai& ai_;
  const Scene& scene_;
  const Paths& paths_;
  const Budget& budget_;
  Options<decltype(fact::units(std::declval<const Scene&>()))> units_;
  Piece self_;
  std::span<const Piece> pieces_;
  std::span<const Piece> allies_;
  std::span<const Piece> foes_;
};

} // namespace wits::planner
