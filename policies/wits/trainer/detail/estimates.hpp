// What an AI's senses tell it of a move or a creature. A sense that is not listed gives a default.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/pointers.hpp>
#include <wits/trainer/appraiser.hpp>
#include <wits/trainer/detail/racer.hpp>
#include <wits/trainer/ladder/knobs.hpp>
#include <wits/trainer/ladder/senses.hpp>

#include <cstddef>

namespace wits::trainer::detail {

template <class View, class Move, class Tracer>
inline int priority_of([[maybe_unused]] const MoveUse<View, Move, Tracer>& use) {
  if constexpr (Lists<View, SpeedRole>) {
    return use.view.ai().template sole<SpeedRole, void>().priority(use);
  } else {
    return 0;
  }
}

/// What a move does to its target, as far as this AI's senses can tell.
template <class View, class Move, class Tracer>
WITS_INLINE Hit hit_of(const MoveUse<View, Move, Tracer>& use) {
  const MoveCategory category = fact::category(use.move);
  return {category == MoveCategory::status ? 0 : detail::damage_share(use),
          trainer::hit_chance(use), detail::priority_of(use), category == MoveCategory::physical};
}

template <class View, class Move, class Tracer>
inline MoveConsequences consequences_of([[maybe_unused]] const MoveUse<View, Move, Tracer>& use) {
  if constexpr (Lists<View, ConsequencesRole>) {
    return use.view.ai().template sole<ConsequencesRole, void>().consequences(use);
  } else {
    return {};
  }
}

template <class View, class Creature>
inline CreatureBurdens burdens_of([[maybe_unused]] const View& view,
                                  [[maybe_unused]] const Creature& creature) {
  if constexpr (Lists<View, ConsequencesRole>) {
    return view.ai().template sole<ConsequencesRole, void>().burdens(view, creature);
  } else {
    return {};
  }
}

/// The chance that a foe has a move that is only assumed.
float likelihood_of(const auto& view, const auto& move) {
  return view.checked_chance(
      fact::likelihood.value_or(view.get(AssumedChance{}), move),
      "an assumed move's `likelihood` is not from 0 to 1: divide a percentage by 100");
}

/// The number of living creatures on a bank's bench.
float bench_size(const auto& view, int bank) {
  int count = 0;
  kit::for_each_present(
      fact::creatures(view.battle(), bank), [&](std::size_t index, const auto& one) {
        count += trainer::is_alive(one) && trainer::slot_of(one, index) < 0 ? 1 : 0;
      });
  return static_cast<float>(count);
}

/// The share of the living creatures that is in the field.
float field_share(const auto& view) {
  const auto fielded = static_cast<float>(1 + view.allies().size() + view.foes().size());
  return fielded / (fielded + detail::bench_size(view, 0) + detail::bench_size(view, 1));
}

/// What a move's hazards are worth if each bench creature comes in once.
inline float worth_of_hazards(const auto& view, const MoveConsequences& more) {
  if (more.hazard == 0 && more.own_hazard == 0) {
    return 0;
  }
  const int bank = view.user().bank;
  return more.hazard * detail::bench_size(view, bank ^ 1) -
         more.own_hazard * detail::bench_size(view, bank);
}

} // namespace wits::trainer::detail
