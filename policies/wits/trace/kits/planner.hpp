// What the Recorder knows of the Planner.
#pragma once

#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>
#include <wits/stance.hpp>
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

namespace detail::plans {

/// A plan has one term, named after its sorter, which holds Cost and Weight.
inline void join_terms(Term& sorter) {
  if (sorter.weight == 1) {
    sorter.join = "last"; // Under a selector the score is the weight.
  } else if (sorter.name == "ByCostAndWeight") {
    sorter.join = "cost_and_shortfall";
  } else if (sorter.name == "ByWeight") {
    sorter.join = "shortfall";
  } else if (sorter.name == "ByCost") {
    sorter.join = "first";
  }
  for (Term& term : sorter.terms) {
    // A dynamic weight is held from 0 to 100, which the trace does not show.
    term.join = !term.terms.empty() && term.terms[0].terms.empty() ? "blended" : "";
  }
}

inline float health_share(const Unit& unit) {
  const float most = unit.max_health.value_or(0);
  return most > 0 ? unit.health.value_or(0) / most : 1;
}

inline const Unit& weakest_ally(const Decision& decision, const Unit& actor) {
  const Unit* weakest = &actor;
  for (const Unit& unit : decision.units) {
    if (is_ally(unit, actor) && unit.health > 0.F && health_share(unit) < health_share(*weakest)) {
      weakest = &unit;
    }
  }
  return *weakest;
}

/// Adds the test that a unit's share of health is below a knob, if the decision has that knob.
inline void test_health(Option& option, const Decision& decision, const Unit& unit,
                        const char* threshold, const char* veto) {
  if (const Index knob = KnobList::find(decision.knobs, threshold)) {
    const float share = health_share(unit);
    const float value = decision.knobs[*knob].value;
    option.tests.push_back({threshold,
                            {unit.name + "'s share of health", share, 1, share},
                            "<",
                            {threshold, 1, value, value, knob},
                            veto});
  }
}

inline void finish(Decision& decision, bool has_heal, bool has_flee) {
  constexpr const char* not_wanted = "it has nothing to do";
  for (Option& option : decision.options) {
    for (Term& sorter : option.terms) {
      join_terms(sorter);
    }
    if (!decision.actor) {
      continue;
    }
    const Unit& actor = decision.units[*decision.actor];
    const Unit& target = option.target ? decision.units[*option.target] : actor;
    const std::string action = option.label.substr(0, option.label.find_first_of(": "));
    if (has_heal && action == "Heal") {
      const Unit& patient = option.target ? target : weakest_ally(decision, actor);
      test_health(option, decision, patient, "HealThreshold", not_wanted);
    } else if (has_flee && action == "Flee") {
      test_health(option, decision, actor, "FleeThreshold", not_wanted);
    }
    if (holds_term(option.terms, "Panic")) {
      test_health(option, decision, is_ally(target, actor) ? target : actor, "PanicThreshold", "");
    }
  }
}

} // namespace detail::plans

template <class... Policies>
struct KitTraits<Planner<Policies...>> : DefaultKitTraits {
  using Ai = Planner<Policies...>;

  static constexpr std::string_view name = "planner";

  static void read_ai(const Ai& ai, KnobList& knobs, Stage& /*stage*/) {
    knobs.group(Matching<planner::ActionRole, Policies...>{}, "Actions");
    if constexpr (Ai::template has<planner::Heal>) {
      knobs.show<HealThreshold>(ai);
    }
    if constexpr (Ai::template has<planner::Flee>) {
      knobs.show<FleeThreshold>(ai);
    }
    if constexpr (detail::holds_policy<planner::Panic, Ai>) {
      knobs.show<PanicThreshold>(ai);
    }
  }

  template <class Scene>
  static void read_scene(Stage& stage, const Scene& scene, std::size_t actor) {
    constexpr float corner = -0.5F; // A unit stands on the middle of its cell.
    if (detail::read_field(stage, scene, actor, corner)) {
      const Options units{fact::units(scene)};
      stage.skills[actor] = detail::names_of(fact::abilities(units[actor]), "ability");
    }
  }

  static void finish(Decision& decision) {
    detail::plans::finish(decision, Ai::template has<planner::Heal>,
                          Ai::template has<planner::Flee>);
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
