// Each kit's options, put into words.
#pragma once

#include <wits/planner/plan.hpp>
#include <wits/trace/detail/stage.hpp>
#include <wits/trace/terms.hpp>
#include <wits/trainer/action.hpp>
#include <wits/utility/pick.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace wits::trace::detail {

struct Described {
  Option option;
  std::array<std::int64_t, 5> key{}; ///< With the label, it tells this option from the others.
};

inline std::string named(const std::vector<std::string>& names, std::size_t index,
                         const std::string& kind) {
  return index < names.size() ? names[index] : kind + ' ' + std::to_string(index);
}

inline void aim_at(Option& option, const Stage& stage, std::uint32_t unit) {
  option.label += " on " + unit_name(stage.decision.units, unit);
  option.target = unit < stage.decision.units.size() ? Index{unit} : std::nullopt;
}

inline Point point_at(Cell cell) {
  return {static_cast<float>(cell.x), static_cast<float>(cell.y)};
}

inline Described describe(const Stage& stage, const Plan& plan) {
  Option option{std::string{plan.name}};
  if (plan.ability != Plan::none) {
    option.label += ": " + named(stage.skills, static_cast<std::size_t>(plan.ability), "ability");
  }
  if (plan.target != Plan::none) {
    aim_at(option, stage, static_cast<std::uint32_t>(plan.target));
  }
  option.at = point_at(plan.destination);
  for (const Step& step : plan.steps) {
    if (step.kind == Step::Kind::walk) {
      option.path.push_back(point_at(step.cell));
    }
  }
  return {option, {plan.action, plan.ability, plan.target, plan.destination.x, plan.destination.y}};
}

inline Described describe(const Stage& stage, const BattleAction& action) {
  using Kind = BattleAction::Kind;
  Option option;
  if (action.kind == Kind::move || action.kind == Kind::struggle) {
    option.label =
        action.kind == Kind::move ? named(stage.skills, action.index, "move") : "Struggle";
    const std::uint32_t target = stage.first_on_bank[action.target_bank & 1U] + action.target;
    if (target != stage.decision.actor) {
      aim_at(option, stage, target);
    }
  } else if (action.kind == Kind::switch_in) {
    const std::uint32_t entering = stage.first_on_bank[stage.bank] + action.index;
    option.label = "Switch to " + unit_name(stage.decision.units, entering);
    option.target = entering < stage.decision.units.size() ? Index{entering} : std::nullopt;
  } else if (action.kind == Kind::item) {
    option.label = "Use " + named(stage.items, action.index, "item");
  } else if (action.kind == Kind::flee) {
    option.label = "Flee";
  } else {
    const int own = static_cast<int>(action.kind) - static_cast<int>(Kind::first_own);
    option.label = "Own action " + std::to_string(own);
  }
  return {option, {static_cast<int>(action.kind), action.index, action.target, action.target_bank}};
}

template <class... Options>
Described describe(const Stage& /*stage*/, const utility::Pick<Options...>& pick) {
  Option option{std::string{pick.name()}};
  if (pick.target != utility::Pick<Options...>::none) {
    option.label += " on target " + std::to_string(pick.target);
  }
  return {option, {pick.option, pick.target}};
}

/// An option of a kit that a game wrote itself: a number, some text, or anything with a name.
template <class Own>
Described describe(const Stage& /*stage*/, const Own& own) {
  if constexpr (std::is_integral_v<Own> || std::is_enum_v<Own>) {
    return {{"option " + std::to_string(static_cast<std::int64_t>(own))}};
  } else if constexpr (std::is_convertible_v<const Own&, std::string_view>) {
    return {{std::string{std::string_view{own}}}};
  } else {
    return {{detail::name_or(own, "option")}};
  }
}

template <class Own>
inline constexpr std::string_view kit_of = "own";
template <>
inline constexpr std::string_view kit_of<Plan> = "planner";
template <>
inline constexpr std::string_view kit_of<BattleAction> = "trainer";
template <class... Options>
inline constexpr std::string_view kit_of<utility::Pick<Options...>> = "utility";

} // namespace wits::trace::detail
