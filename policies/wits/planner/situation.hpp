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
#include <wits/planner/detail/walk.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/grid_paths.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>

namespace wits::planner {
namespace detail {

/// The cells of a piece in reading order, but that the one nearest to `toward` comes first.
WITS_NOINLINE WITS_PER_TARGET inline Cell cell_of_large(const Piece& piece, Cell toward,
                                                        int index) {
  const Box box = box_of(piece);
  const Cell nearest = box.nearest_to(toward);
  const int its_place = (nearest.y - box.first.y) * piece.size + nearest.x - box.first.x;
  const int place = index == 0 ? its_place : index - (index <= its_place ? 1 : 0);
  return {box.first.x + place % piece.size, box.first.y + place / piece.size};
}

/// What stock policies work out once in a decision.
struct Memo {
  std::optional<bool> is_afraid = {};
  bool foes_may_blast = true;
};

} // namespace detail

template <class Ai, class Scene, class Paths>
class WITS_PER_TARGET Situation {
  using Units = Options<decltype(fact::units(std::declval<const Scene&>()))>;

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
      return larger(so_far, static_cast<float>(fact::action_points(actor())));
    } else {
      return so_far;
    }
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
          detail::usable(ability) && !is_cooling_down(index, ability)) {
        visit(Intent{.ability = index,
                     .cost = static_cast<float>(fact::cost(ability)),
                     .range = fact::range.value_or(1.F, ability),
                     .blast_radius = fact::blast_radius.value_or(0.F, ability),
                     .least_range = fact::least_range.value_or(0.F, ability)},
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
    if constexpr (is_stock_grid) {
      return sight_.in_sight(fact::grid(scene_), from, to);
    } else {
      return paths_.in_sight(scene_, from, to);
    }
  }

  /// The distance from the actor, were it on this cell, to the nearest foe. Infinity if there is
  /// none.
  [[nodiscard]] float distance_to_foes(Cell from) const {
    float nearest = infinity;
    for (const Piece& foe : sides_.foes) {
      nearest = smaller(nearest, distance(self_at(from), foe));
    }
    return nearest;
  }

  /// No walk that covers this distance costs less.
  [[nodiscard]] float least_cost(float distance) const {
    if constexpr (!inherits_wrong_bound && requires { paths_.least_cost(scene_, distance); }) {
      return larger(0, paths_.least_cost(scene_, distance));
    } else {
      return 0;
    }
  }

  /// Whether `to` is in range and in sight.
  [[nodiscard]] bool can_hit(Cell from, Cell to, float range) const {
    return distance(from, to) <= range && in_sight(from, to);
  }

  // The same for two pieces, by any of their cells.

  /// The actor, were it on another cell.
  [[nodiscard]] Piece self_at(Cell cell) const { return {cell, self().unit, self().size}; }

  template <std::same_as<Piece> Other>
  [[nodiscard]] WITS_INLINE float distance(const Other& from, const Other& to) const {
    return are_large(from, to) ? distance_of_large(from, to) : distance(from.cell, to.cell);
  }
  template <std::same_as<Piece> Other>
  [[nodiscard]] WITS_INLINE bool adjacent(const Other& from, const Other& to) const {
    if constexpr (has_bodies) {
      if (are_large(from, to)) {
        return large_are_adjacent(from, to);
      }
    }
    return adjacent(from.cell, to.cell);
  }
  template <std::same_as<Piece> Other>
  [[nodiscard]] WITS_INLINE bool in_sight(const Other& from, const Other& to) const {
    return are_large(from, to) ? can_hit(from, to, infinity) : in_sight(from.cell, to.cell);
  }
  template <std::same_as<Piece> Other>
  [[nodiscard]] WITS_INLINE bool can_hit(const Other& from, const Other& to, float range) const {
    if constexpr (has_bodies) {
      if (are_large(from, to)) {
        return large_can_hit(from, to, range);
      }
    }
    return can_hit(from.cell, to.cell, range);
  }

  // The rest is for the search and the stock policies.

  using Actor = std::remove_cvref_t<decltype(std::declval<const Units&>()[0])>;

  static constexpr bool has_bodies = detail::HasBodies<Paths, Actor>;
  static constexpr bool has_harm = requires { requires Paths::has_harm; };

  [[nodiscard]] Piece piece_of(int index) const {
    const board::Body body = detail::body_of<Paths>(unit(index));
    return {body.cell, index, body.size};
  }

  /// The graph of the ground as a unit walks it. Only stock paths have one.
  [[nodiscard]] auto ground_for(const Piece& piece) const {
    board::Body body{piece.cell, piece.size};
    if constexpr (detail::is_board_paths<Paths>) {
      body.kind = fact::mover.value_or(0, unit(piece.unit));
    }
    return Paths::template ground<has_bodies>({}, scene_, body);
  }

  /// Whether `test(Cell)` holds for a cell of a piece. The one nearest to `toward` is tried first.
  WITS_INLINE static bool any_cell(const Piece& piece, Cell toward, const auto& test) {
    const int count = has_bodies ? piece.size * piece.size : 1;
    for (int each = 0; each < count; ++each) {
      if (test(count == 1 ? piece.cell : detail::cell_of_large(piece, toward, each))) {
        return true;
      }
    }
    return false;
  }

  /// Whether the actor's abilities have a fact, given as `decltype(fact::cost)`.
  template <class Fact>
  static constexpr bool abilities_state = detail::AbilitiesState<Actor, Fact>;

  [[nodiscard]] int ability_count() const {
    return static_cast<int>(Options{fact::abilities(actor())}.size());
  }

  /// Whether the ability has a cool-down, and was used earlier in this turn.
  [[nodiscard]] bool is_cooling_down([[maybe_unused]] int index,
                                     [[maybe_unused]] const auto& ability) const {
    if constexpr (fact::cooldown.known<decltype(ability)>) {
      return budget_.cooldowns.bits != 0 && detail::has_cooldown(ability) &&
             (budget_.cooldowns.among(ability_count()) & detail::Cooldowns::bit_of(index)) != 0;
    } else {
      return false;
    }
  }

  static constexpr bool is_stock_grid =
      std::is_same_v<Paths, GridPaths<4>> || std::is_same_v<Paths, GridPaths<8>>;
  /// Whether no distance is less than the rows or the columns that it spans.
  static constexpr bool has_stock_geometry = is_stock_grid || detail::is_board_paths<Paths>;
  /// With stock geometry, no adjacent cell is farther away than this.
  static constexpr float adjacent_range =
      std::is_same_v<Paths, GridPaths<4>> ? 1 : detail::melee_range;

  [[nodiscard]] const Ai& ai() const { return ai_; }
  [[nodiscard]] const Paths& paths() const { return paths_; }
  [[nodiscard]] detail::ThreatMap& threats() const { return threats_; }
  [[nodiscard]] detail::Memo& memo() const { return memo_; }

private:
  static bool are_large(const Piece& one, const Piece& other) {
    return has_bodies && (one.size | other.size) != 1;
  }
  [[nodiscard]] WITS_NOINLINE float distance_of_large(Piece from, Piece to) const {
    const Cell end = detail::box_of(to).nearest_to(from.cell);
    return distance(detail::box_of(from).nearest_to(end), end);
  }
  [[nodiscard]] WITS_NOINLINE bool large_are_adjacent(Piece from, Piece to) const {
    return any_cell(to, from.cell, [&](Cell other) {
      return any_cell(from, other, [&](Cell one) { return adjacent(one, other); });
    });
  }
  [[nodiscard]] WITS_NOINLINE bool large_can_hit(Piece from, Piece to, float range) const {
    return any_cell(to, from.cell, [&](Cell other) {
      return any_cell(from, other, [&](Cell one) { return can_hit(one, other, range); });
    });
  }

  /// GridPaths::least_cost holds only for GridPaths::distance.
  static constexpr bool inherits_wrong_bound = requires {
    Paths::least_cost(detail::StockTag{});
  } && !requires { Paths::distance(detail::StockTag{}); };

  const Ai& ai_;
  const Scene& scene_;
  const Paths& paths_;
  const Budget& budget_;
  Units units_;
  const detail::Sides& sides_;
  detail::ThreatMap& threats_;
  mutable detail::SightCache sight_;
  mutable detail::Memo memo_;
};

} // namespace wits::planner
