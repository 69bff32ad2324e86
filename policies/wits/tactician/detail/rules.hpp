// What an AI's capabilities ask of the search, as one type. AIs with the same Rules share its code.
#pragma once

#include <wits/core/set.hpp>
#include <wits/tactician/capabilities.hpp>
#include <wits/tactician/detail/positions/metric.hpp>
#include <wits/tactician/grids.hpp>
#include <wits/tactician/roles.hpp>

#include <cstddef>
#include <type_traits>

namespace wits::tactician::detail {

struct Powers {
  bool own_places = false;
  bool own_reach = false;
  bool stances = false;
  bool walls = false;
  bool least_range = false;
  bool bodies_stop_shots = false;
  bool effect_by_place = false;
  bool chance = false;
  bool chance_by_place = false;
  bool retaliation = false;
  bool ground_aim = false;
  bool given_aim_points = false;
  bool move_after_acting = false;
  std::size_t horizon = 0; ///< The skills in a turn of action points, or 0 without them.
};

template <Powers Given, class GivenMetric, class GivenPlace>
struct WITS_PER_TARGET Rules {
  using Metric = GivenMetric;
  using Place = GivenPlace;
  static constexpr Powers has = Given;

  static constexpr bool action_points = has.horizon > 0;
  /// Whether what a victim is worth depends on where the actor stands.
  static constexpr bool value_by_place = has.effect_by_place || has.chance_by_place;
  /// Whether a skill has one sure effect on a unit, and none on the actor.
  static constexpr bool plain_effects = !has.effect_by_place && !has.chance && !has.retaliation;
  /// Whether a bundle holds the move after its skill. With action points that is a later step.
  static constexpr bool bundles_move_on = has.move_after_acting && !action_points;
  static constexpr bool traces_outcomes = !plain_effects || action_points;
};

/// A Pattern on open ground, and no capability.
using BasicRules = Rules<Powers{}, OpenGround, Vec2>;

template <class Policy>
inline constexpr std::size_t horizon_of = 0;
template <std::size_t Horizon>
inline constexpr std::size_t horizon_of<SpendActionPoints<Horizon>> = Horizon;

struct IsGrid {
  template <class Policy>
  static constexpr bool holds =
      requires { requires std::is_same_v<typename Policy::Slot, GridSlot>; };
};

template <class Wanted, class... Policies>
inline constexpr bool is_among = (std::is_same_v<Wanted, Policies> || ...);

template <class Policy>
concept Capability =
    IsGrid::holds<Policy> || horizon_of<Policy> > 0 ||
    is_among<Policy, SeeStances, SeeWalls, SeeLeastRange, BodiesStopShots, SeePlace, SeeChance,
             SeeChanceByPlace, SeeRetaliation, AimAtGround, AimAtGivenPoints, CanMoveAfterActing>;

template <class... Policies>
struct MetricAmong : std::type_identity<OpenGround> {};
template <class First, class... Rest>
struct MetricAmong<First, Rest...>
    : std::conditional_t<IsGrid::holds<First>, std::type_identity<OnGrid<First>>,
                         MetricAmong<Rest...>> {};

/// `OwnPlace` is void for a Pattern.
template <class Flat, class OwnPlace>
struct RulesAmong;
template <class... Policies, class OwnPlace>
struct RulesAmong<Set<Policies...>, OwnPlace> {
  template <class... Wanted>
  static constexpr bool lists = (is_among<Wanted, Policies...> || ...);

  using Type = Rules<Powers{.own_places = !std::is_void_v<OwnPlace>,
                            .own_reach = (ReachRole::holds<Policies> || ...),
                            .stances = lists<SeeStances>,
                            .walls = lists<SeeWalls>,
                            .least_range = lists<SeeLeastRange>,
                            .bodies_stop_shots = lists<BodiesStopShots>,
                            .effect_by_place = lists<SeePlace>,
                            .chance = lists<SeeChance, SeeChanceByPlace>,
                            .chance_by_place = lists<SeeChanceByPlace>,
                            .retaliation = lists<SeeRetaliation>,
                            .ground_aim = lists<AimAtGround, AimAtGivenPoints>,
                            .given_aim_points = lists<AimAtGivenPoints>,
                            .move_after_acting = lists<CanMoveAfterActing>,
                            .horizon = (std::size_t{0} + ... + horizon_of<Policies>)},
                     typename MetricAmong<Policies...>::type,
                     std::conditional_t<std::is_void_v<OwnPlace>, Vec2, OwnPlace>>;
};

} // namespace wits::tactician::detail
