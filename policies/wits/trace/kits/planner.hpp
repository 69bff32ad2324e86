// What the Recorder knows of the Planner.
#pragma once

#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>
#include <wits/trace/traits.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace wits {
template <class... Policies>
class Planner;
namespace planner {
struct Heal;
struct Flee;
struct Panic;
} // namespace planner
struct HealThreshold;
struct FleeThreshold;
struct PanicThreshold;
} // namespace wits

namespace wits::trace {
namespace detail {

/// Whether a policy is anywhere inside another.
template <class Wanted, class Policy>
inline constexpr bool holds_policy = std::is_same_v<Wanted, Policy>;
template <class Wanted, class... Inner>
inline constexpr bool holds_policy<Wanted, Set<Inner...>> = (holds_policy<Wanted, Inner> || ...);
template <class Wanted, HasParts Policy>
inline constexpr bool holds_policy<Wanted, Policy> =
    holds_policy<Wanted, typename Policy::PartList>;

} // namespace detail

template <class... Policies>
struct KitTraits<Planner<Policies...>> : DefaultKitTraits {
  using Ai = Planner<Policies...>;

  static constexpr std::string_view name = "planner";

  static void read_ai(const Ai& ai, KnobList& knobs, Stage& /*stage*/) {
    knobs.group(Matching<planner::ActionRole, Policies...>{}, "Actions");
    knobs.state(Matching<planner::ActionRole, Policies...>{}, KnobEffect::traced);
    show_if<Ai::template has<planner::Heal>, HealThreshold>(ai, knobs);
    show_if<Ai::template has<planner::Flee>, FleeThreshold>(ai, knobs);
    show_if<detail::holds_policy<planner::Panic, Ai>, PanicThreshold>(ai, knobs);
  }

  template <class Scene>
  static void read_scene(Stage& stage, const Scene& scene, std::size_t actor) {
    constexpr float corner = -0.5F; // A unit stands on the middle of its cell.
    if (detail::read_field(stage, scene, actor, corner)) {
      const Options units{fact::units(scene)};
      stage.skills[actor] = detail::names_of(fact::abilities(units[actor]), "ability");
      kit::for_each_present(
          fact::abilities(units[actor]), [&](std::size_t index, const auto& ability) {
            if (fact::uses_left.value_or(1, ability) == 0) {
              stage.unready.push_back({stage.skills[actor][index], {}, "it has no uses left"});
            }
          });
    }
  }

private:
  template <bool IsRead, class Threshold>
  static void show_if([[maybe_unused]] const Ai& ai, [[maybe_unused]] KnobList& knobs) {
    if constexpr (IsRead) {
      knobs.show<Threshold>(ai);
      knobs.state(Set<Threshold>{}, KnobEffect::traced);
    }
  }
};

template <>
struct OptionTraits<planner::TracedHealth> {
  static Described describe(const planner::TracedHealth& health, const Stage& stage) {
    return {{detail::unit_name(stage.decision.units, static_cast<std::size_t>(health.unit)) +
             "'s share of health"}};
  }
};

template <>
struct OptionTraits<Plan> {
  static Described describe(const Plan& plan, const Stage& stage) {
    const auto point_at = [](planner::Cell cell) {
      return Point{static_cast<float>(cell.x), static_cast<float>(cell.y)};
    };
    Described described{
        {std::string{plan.name}},
        {plan.action, plan.ability, plan.target, plan.destination.x, plan.destination.y}};
    Option& option = described.option;
    if (plan.ability != Plan::none) {
      option.label += ": " + detail::skill_name(stage, stage.decision.actor,
                                                static_cast<std::size_t>(plan.ability), "ability");
    }
    if (plan.target != Plan::none) {
      detail::aim_at_unit(option, stage, static_cast<std::uint32_t>(plan.target));
    }
    option.at = point_at(plan.destination);
    for (const Step& step : plan.steps) {
      if (step.kind == Step::Kind::walk) {
        option.path.push_back(point_at(step.cell));
      }
    }
    return described;
  }
};

} // namespace wits::trace
