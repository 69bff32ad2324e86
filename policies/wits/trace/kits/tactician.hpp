// What the Recorder knows of the Tactician.
#pragma once

#include <wits/core/math.hpp>
#include <wits/core/selector.hpp>
#include <wits/descriptions/tactician.hpp>
#include <wits/separate_tools.hpp>
#include <wits/stance.hpp>
#include <wits/tactician/blend.hpp>
#include <wits/tactician/bundle.hpp>
#include <wits/tactician/capabilities.hpp>
#include <wits/tactician/facts.hpp>
#include <wits/tactician/roles.hpp>
#include <wits/tactician/senses.hpp>
#include <wits/trace/traits.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

namespace wits {
template <class... Policies>
class Tactician;
namespace tactician {
class Member;
} // namespace tactician
} // namespace wits

namespace wits::trace {
namespace detail {

template <class Policy>
inline constexpr bool spends_points = false;
template <std::size_t Horizon>
inline constexpr bool spends_points<SpendActionPoints<Horizon>> = true;
template <class... Policies>
inline constexpr bool spends_points<Set<Policies...>> = (spends_points<Policies> || ...);

} // namespace detail

template <class... Policies>
struct KitTraits<Tactician<Policies...>> : DefaultKitTraits {
  using Ai = Tactician<Policies...>;

  static constexpr std::string_view name = "tactician";

  static void read_ai(const Ai& ai, KnobList& knobs, Stage& stage) {
    const tactician::CategoryWeights weights{knobs.show<MovementCategory>(ai),
                                             knobs.show<TargetCategory>(ai),
                                             knobs.show<ActionCategory>(ai)};
    knobs.show<Intelligence>(ai);
    if constexpr (Ai::template has<SeeStances>) {
      knobs.show<NeutralWeight>(ai);
    }
    if constexpr (Ai::template has<CanMoveAfterActing>) {
      knobs.show<ActingPlaceShare>(ai);
    }
    knobs.group(Set<MovementCategory, TargetCategory, ActionCategory>{}, "Categories");
    knobs.group(Matching<tactician::MovementRole, Policies...>{}, "Movement");
    knobs.group(Matching<tactician::TargetRole, Policies...>{}, "Target");
    knobs.group(Matching<tactician::ActionRole, Policies...>{}, "Action");
    knobs.state(Flattened<Matching<tactician::MovementRole, Policies...>,
                          Matching<tactician::TargetRole, Policies...>,
                          Matching<tactician::ActionRole, Policies...>>{},
                KnobEffect::traced);

    const auto blend = ai.template sole<tactician::BlendRole, AllCategories>();
    const auto blended = [&](bool moves, bool acts) {
      const tactician::CategoryWeights used = blend.blend(weights, moves, acts);
      return Categories{larger(0, used.movement), larger(0, used.target), larger(0, used.action)};
    };
    Bundles& bundles = stage.decision.bundles.emplace();
    bundles.blend = name_of<std::remove_const_t<decltype(blend)>>;
    bundles.move = blended(true, false);
    bundles.act = blended(false, true);
    bundles.move_and_act = blended(true, true);
    bundles.has_selector = Matching<SelectorRole, Policies...>::size > 0;
  }

  template <class Scene>
  static void read_scene(Stage& stage, const Scene& scene, std::size_t actor) {
    if (detail::read_field(stage, scene, actor, 0)) {
      const Options units{fact::units(scene)};
      stage.skills[actor] = detail::names_of(fact::skills(units[actor]), "skill");
      if constexpr (detail::spends_points<typename Ai::Members>) {
        stage.costs.resize(stage.skills[actor].size());
        kit::for_each_present(fact::skills(units[actor]),
                              [&](std::size_t index, const auto& skill) {
                                stage.costs[index] = static_cast<float>(fact::cost(skill));
                              });
      }
    }
  }
};

/// A squad is any list of Members. They may be AIs of different types, so it shows no knobs.
template <class Squad>
  requires std::is_same_v<std::remove_cvref_t<decltype(std::declval<const Squad&>()[0])>,
                          tactician::Member>
struct KitTraits<Squad> : DefaultKitTraits {
  static constexpr std::string_view name = "tactician";
  static constexpr std::span<const kit::Description> descriptions = kit::descriptions<Tactician>;

  /// Stances are those of the first member.
  static void read_ai(const Squad& squad, KnobList& /*knobs*/, Stage& stage) {
    const Options members{squad};
    stage.decision.actor = members.size() > 0 ? static_cast<std::uint32_t>(members[0].actor()) : 0;
  }

  template <class Scene>
  static void read_scene(Stage& stage, const Scene& scene) {
    const Options units{fact::units(scene)};
    if (detail::read_field(stage, scene, stage.decision.actor.value_or(0), 0)) {
      kit::for_each_present(units, [&](std::size_t index, const auto& unit) {
        stage.skills[index] = detail::names_of(fact::skills(unit), "skill");
      });
    }
    if constexpr (fact::walls.known<Scene>) {
      kit::for_each_present(fact::walls(scene), [&](std::size_t, const auto& wall) {
        stage.decision.walls.push_back({detail::point_of(fact::from(wall)).value_or(Point{}),
                                        detail::point_of(fact::to(wall)).value_or(Point{})});
      });
    }
  }

  static void finish(Decision& decision) {
    decision.title = "The squad";
    decision.actor = decision.pick ? decision.options[*decision.pick].actor : std::nullopt;
  }
};

namespace detail {

struct Recording;

/// A Tactician's events go to a BundleLog, in place of the list of options that other kits keep.
struct BundleEvents {
  WITS_DETAIL_TOOL static void begin(Recording& now, const tactician::TracedBattlefield& traced);
  WITS_DETAIL_TOOL static void begin(Recording& now, const tactician::TracedPosition& traced);
  WITS_DETAIL_TOOL static void begin(Recording& now, const tactician::TracedHit& traced);
  WITS_DETAIL_TOOL static void begin(Recording& now, const tactician::TracedOutcome& traced);
  WITS_DETAIL_TOOL static void begin(Recording& now, const tactician::TracedAim& traced);
  WITS_DETAIL_TOOL static void begin(Recording& now, const tactician::TracedBundle& traced);
  WITS_DETAIL_TOOL static void note(Recording& now, const tactician::UntracedCategories& traced);
  WITS_DETAIL_TOOL static void note(Recording& now, const tactician::TracedGoal& traced);
  WITS_DETAIL_TOOL static void note(Recording& now, const tactician::TracedWaypoint& traced);
  WITS_DETAIL_TOOL static void note(Recording& now, const tactician::TracedReaction& traced);
  WITS_DETAIL_TOOL static void note(Recording& now, const tactician::TracedSighting& traced);
  WITS_DETAIL_TOOL static void pick(Recording& now, const Bundle& bundle, float score);
};

using BundleEventTypes =
    Set<tactician::TracedBattlefield, tactician::TracedPosition, tactician::TracedHit,
        tactician::TracedOutcome, tactician::TracedAim, tactician::TracedBundle,
        tactician::UntracedCategories, tactician::TracedGoal, tactician::TracedWaypoint,
        tactician::TracedReaction, tactician::TracedSighting>;

} // namespace detail

template <class Traced>
  requires(detail::BundleEventTypes::index<Traced> < detail::BundleEventTypes::size)
struct OptionTraits<Traced> : detail::BundleEvents {};

template <>
struct OptionTraits<Bundle> : detail::BundleEvents {
  WITS_DETAIL_TOOL static Described describe(const Bundle& bundle, const Stage& stage);
};

template <>
struct OptionTraits<tactician::Order> {
  WITS_DETAIL_TOOL static Described describe(const tactician::Order& order, const Stage& stage);
};

template <>
struct OptionTraits<tactician::TracedOrder> {
  WITS_DETAIL_TOOL static Described describe(const tactician::TracedOrder& traced,
                                             const Stage& stage);
};

} // namespace wits::trace
