// What the Recorder knows of the Tactician.
#pragma once

#include <wits/core/math.hpp>
#include <wits/core/selector.hpp>
#include <wits/stance.hpp>
#include <wits/tactician/blend.hpp>
#include <wits/tactician/bundle.hpp>
#include <wits/tactician/facts.hpp>
#include <wits/tactician/roles.hpp>
#include <wits/trace/kits/bundle_log.hpp>
#include <wits/trace/traits.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>

namespace wits {
template <class... Policies>
class Tactician;
} // namespace wits

namespace wits::trace {

template <class... Policies>
struct KitTraits<Tactician<Policies...>> : DefaultKitTraits {
  using Ai = Tactician<Policies...>;

  static constexpr std::string_view name = "tactician";

  static void read_ai(const Ai& ai, KnobList& knobs, Stage& stage) {
    const tactician::CategoryWeights weights{knobs.show<MovementCategory>(ai),
                                             knobs.show<TargetCategory>(ai),
                                             knobs.show<ActionCategory>(ai)};
    knobs.show<Intelligence>(ai);
    knobs.group(Set<MovementCategory, TargetCategory, ActionCategory>{}, "Categories");
    knobs.group(Matching<tactician::MovementRole, Policies...>{}, "Movement");
    knobs.group(Matching<tactician::TargetRole, Policies...>{}, "Target");
    knobs.group(Matching<tactician::ActionRole, Policies...>{}, "Action");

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
    if (detail::read_field<Ai::template has<stances::SeeStances>>(stage, scene, actor, 0)) {
      const Options units{fact::units(scene)};
      stage.skills[actor] = detail::names_of(fact::skills(units[actor]), "skill");
    }
  }
};

namespace detail {

struct OfBundles {
  using Log = BundleLog;
};

} // namespace detail

template <>
struct OptionTraits<Bundle> : detail::OfBundles {};
template <>
struct OptionTraits<tactician::TracedPosition> : detail::OfBundles {};
template <>
struct OptionTraits<tactician::TracedHit> : detail::OfBundles {};
template <>
struct OptionTraits<tactician::TracedAim> : detail::OfBundles {};
template <>
struct OptionTraits<tactician::TracedBundle> : detail::OfBundles {};

} // namespace wits::trace
