// The parts of a search, each chosen here from the game's facts or from the AI's list.
// AIs with the same Rules share the search's code.
#pragma once

#include <wits/core/options.hpp>
#include <wits/core/set.hpp>
#include <wits/tactician/capabilities.hpp>
#include <wits/tactician/detail/positions/metric.hpp>
#include <wits/tactician/detail/positions/off_map.hpp>
#include <wits/tactician/detail/positions/on_board.hpp>
#include <wits/tactician/detail/positions/reach.hpp>
#include <wits/tactician/facts.hpp>
#include <wits/tactician/grids.hpp>
#include <wits/tactician/roles.hpp>
#include <wits/tactician/senses.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace wits::tactician::detail {

template <class Width>
class WallSet;
struct NoWalls;
struct NoAimPoints;
struct StockAimPoints;
struct GivenAimPoints;
template <class Game, class Place, class Listed>
struct OutcomeSource;

template <class Game>
using UnitsIn = Options<decltype(fact::units(std::declval<const Game&>()))>;
template <class Game>
using UnitIn = std::remove_cvref_t<decltype(std::declval<UnitsIn<Game>>()[0])>;
template <class Game>
using SkillsIn = Options<decltype(fact::skills(std::declval<const UnitIn<Game>&>()))>;
template <class Game>
using SkillIn = std::remove_cvref_t<decltype(std::declval<SkillsIn<Game>>()[0])>;

template <class Wanted, class... Policies>
inline constexpr bool is_among = (std::is_same_v<Wanted, Policies> || ...);

template <class Flat, class Policy>
concept Lists = Flat::template index<Policy> < Flat::size;

/// The first policy that passes the test, or else `Default`.
template <class Test, class Policies, class Default>
using FirstOr = typename Flattened<Matching<Test, Policies>, Default>::template At<0>;

struct IsGrid {
  template <class Policy>
  static constexpr bool holds =
      requires { requires std::is_same_v<typename Policy::Slot, GridSlot>; };
};

/// With no grid listed, a scene's board says which it is.
template <class Game, class... Grids>
auto metric_among(Set<Grids...> /*listed*/) {
  if constexpr (sizeof...(Grids) == 1) {
    static_assert(!HasBoard<Game> || ((Grids::cell_size == 1) && ...),
                  "wits: on a board, positions are in cells: list the grid with a size of 1, or "
                  "leave it out");
    return OnGrid<typename Set<Grids...>::template At<0>, fact::radius.known<UnitIn<Game>>>{};
  } else if constexpr (HasBoard<Game>) {
    return OnGrid<decltype(grid_like<typename BoardIn<Game>::Shape>()),
                  fact::radius.known<UnitIn<Game>>>{};
  } else {
    return OpenGround{};
  }
}

template <class Game, class Policies>
using MetricOf = decltype(detail::metric_among<Game>(Matching<IsGrid, Policies>{}));

template <class Policy>
inline constexpr std::size_t horizon_of = 0;
template <std::size_t Horizon>
inline constexpr std::size_t horizon_of<SpendActionPoints<Horizon>> = Horizon;
template <class... Policies>
inline constexpr std::size_t horizon_of<Set<Policies...>> = (0U + ... + horizon_of<Policies>);

/// What a turn is made of. `Horizon` is its most skills, or 0 without action points.
template <std::size_t Horizon, bool MovesOn>
struct TurnKind {
  static constexpr std::size_t horizon = Horizon;
  static constexpr bool spends_points = Horizon > 0;
  static constexpr bool moves_on = MovesOn;
  /// Whether a bundle holds the move after its skill. With action points that is a later step.
  static constexpr bool bundles_move_on = MovesOn && !spends_points;
};

template <class Flat>
using TurnKindOf = TurnKind<horizon_of<Flat>, Lists<Flat, CanMoveAfterActing>>;

/// Holds for the policies that choose a part.
struct ChoosesPart {
  template <class Policy>
  static constexpr bool holds =
      IsGrid::holds<Policy> || horizon_of<Policy> > 0 || kit::is_overlook<Policy> ||
      ReachRole::holds<Policy> ||
      is_among<Policy, AimAtGround, AimAtGivenPoints, CanMoveAfterActing, SeePlace>;
};

/// `OwnPlace` is void for a Pattern, and `Listed` holds the policies that choose a part.
template <class Game, class OwnPlace = void, class Listed = Set<>>
struct WITS_PER_TARGET Rules {
  static constexpr bool own_places = !std::is_void_v<OwnPlace>;
  static constexpr bool has_map = !std::is_same_v<OwnPlace, NoMap>;
  static constexpr bool has_reserves = fact::in_reserve.known<UnitIn<Game>>;
  static constexpr bool has_own_reach = Matching<ReachRole, Listed>::size > 0;
  static constexpr bool has_stances = kit::HasStances<Game, UnitIn<Game>>;

  using Place = std::conditional_t<own_places, OwnPlace, Vec2>;
  using Metric = std::conditional_t<has_map, MetricOf<Game, Listed>, NoMetric>;
  using Reach = std::conditional_t<has_map, detail::Reach<Metric, SkillIn<Game>, has_own_reach>,
                                   ReachesAll<has_own_reach>>;
  template <class Width>
  using Walls = std::conditional_t<has_map && fact::walls.known<Game>, WallSet<Width>, NoWalls>;
  using AimPoints = std::conditional_t<
      Lists<Listed, AimAtGround>, StockAimPoints,
      std::conditional_t<Lists<Listed, AimAtGivenPoints>, GivenAimPoints, NoAimPoints>>;
  using Outcomes = OutcomeSource<Game, Place, Listed>;
  using Kind = TurnKindOf<Listed>;
};

} // namespace wits::tactician::detail
