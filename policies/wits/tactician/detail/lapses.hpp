// What a Tactician overlooks in one decision: some weights, skills and foes, and later steps.
#pragma once

#include <wits/attention.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/set.hpp>
#include <wits/tactician/blend.hpp>
#include <wits/tactician/detail/statuses.hpp>
#include <wits/tactician/facts.hpp>
#include <wits/tactician/geometry.hpp>
#include <wits/tactician/roles.hpp>
#include <wits/tactician/traced.hpp>

#include <cstddef>
#include <cstdint>
#include <tuple>
#include <type_traits>

namespace wits::tactician::detail {

// The numbers of the things that may be overlooked. A foe's is its index.
inline constexpr std::uint64_t later_steps = std::uint64_t{1} << 32U;
inline constexpr std::uint64_t first_skill = later_steps + 1;

template <class Policy>
concept Modifier = Weighted<Policy> && !SwitchedOff<Policy> && !Knob<typename Policy::Subject>;

template <class Policy>
struct AsTunable : std::type_identity<Policy> {};
template <class Subject, Number Value>
  requires Modifier<Fixed<Subject, Value>> || std::is_same_v<Subject, Intelligence>
struct AsTunable<Fixed<Subject, Value>> : std::type_identity<Tunable<Subject, Value>> {};

/// The AI that judges the bundles. With Attention, its weights must be able to change.
template <class Ai, class Policies = typename Ai::Members, bool = Ai::template has<Attention>>
struct JudgeOf : std::type_identity<Ai> {};
template <class Ai, class... Policies>
struct JudgeOf<Ai, Set<Policies...>, true>
    : std::type_identity<typename Ai::template With<typename AsTunable<Policies>::type...>> {};

/// The AI with its overlooked weights made faint. Neither a liking for a target nor the leeway of
/// Intelligence may come to outweigh what a skill does, so both fade with any weight of the
/// action's.
template <class Ai>
WITS_INLINE decltype(auto) judge_of(const Ai& ai, [[maybe_unused]] const kit::Lapses& lapses) {
  if constexpr (Ai::template has<Attention>) {
    typename JudgeOf<Ai>::type judge;
    judge.copy_numbers(ai);
    bool has_faint_action = false;
    for (const bool does_targets : {false, true}) {
      wits::for_each_part(judge, [&]<class Policy>(Policy& policy) {
        if constexpr (Modifier<std::remove_const_t<Policy>>) {
          const bool is_overlooked = lapses.overlook_seldom(kit::Lapses::number_of<Policy>);
          if (TargetRole::holds<Policy> == does_targets && policy.value() != 0 &&
              (is_overlooked || (does_targets && has_faint_action))) {
            static_cast<void>(policy.set(policy.value() * kit::Lapses::faint));
            has_faint_action = has_faint_action || ActionRole::holds<Policy>;
          }
        }
      });
    }
    if constexpr (Ai::template has<Intelligence>) {
      if (has_faint_action) {
        const float leeway = (1 - ai.template get<Intelligence>()) * kit::Lapses::faint;
        static_cast<void>(judge.template set<Intelligence>(1 - leeway));
      }
    }
    return judge;
  } else {
    return (ai);
  }
}

/// The first skill that can be used on foes is never overlooked.
template <class AnyTurn>
bool overlooks_skill(const AnyTurn& turn, const kit::Lapses& lapses, std::size_t index) {
  if (!lapses.overlook(first_skill + index)) {
    return false;
  }
  const auto attacks = [&](std::size_t one) {
    const auto& skill = turn.skills[one];
    return kit::is_present(skill) && Targets{fact::targets(skill)}.foes &&
           detail::can_use(turn.actor, skill);
  };
  std::size_t first = 0;
  while (first < turn.skills.size() && !attacks(first)) {
    ++first;
  }
  return first < turn.skills.size() && first != index;
}

/// Of the foes for which `may_aim_at(index)` holds, the one that is never overlooked: the nearest
/// that its statuses will not fell anyway.
template <class AnyTurn>
std::size_t noticed_foe(const AnyTurn& turn, const kit::Lapses& lapses, const auto& may_aim_at) {
  std::size_t nearest = turn.bodies.size();
  const auto remoteness = [&](std::size_t index) {
    float apart = 0;
    if constexpr (AnyTurn::Rules::has_map) {
      apart = squared_distance(turn.start, turn.bodies[index].position);
    }
    const auto& unit = turn.units[index];
    const bool is_doomed = static_cast<float>(fact::health(unit)) <= detail::damage_due(unit);
    return std::tuple{is_doomed, apart, lapses.draw_for(index)};
  };
  for (std::size_t index = 0; index < turn.bodies.size(); ++index) {
    const Body& body = turn.bodies[index];
    if (body.is_foe && body.is_alive && may_aim_at(index) &&
        (nearest == turn.bodies.size() || remoteness(index) < remoteness(nearest))) {
      nearest = index;
    }
  }
  return nearest;
}

} // namespace wits::tactician::detail
