// Walking a game's creatures, and finding those in the field.
#pragma once

#include <wits/core/math.hpp>
#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/result.hpp>
#include <wits/trainer/action.hpp>
#include <wits/trainer/facts.hpp>
#include <wits/trainer/vocabulary.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace wits::trainer {
namespace detail {

template <class Battle>
struct CreatureOf {
  using Range = decltype(fact::creatures(std::declval<const Battle&>(), 0));
  using Element = kit::ElementOf<Range>;
  using Type = std::remove_cvref_t<decltype(kit::pointee(std::declval<Element>()))>;

  // A range that is returned by value and has something to destroy owns copies of the creatures.
  static_assert(kit::Pointer<std::remove_cvref_t<Element>> ||
                    (std::is_lvalue_reference_v<Element> &&
                     std::is_trivially_destructible_v<Range>),
                "wits: `creatures` must not give copies: return a reference to your container, a "
                "span or view of it, or a range of pointers");
};

} // namespace detail

/// One of the game's creatures, and where it stands or would stand.
template <class Creature>
struct Battler {
  const Creature* creature;
  int slot;
  std::uint8_t bank;
  std::uint8_t index; ///< In `creatures(bank)`.

  constexpr const Creature& operator*() const { return *creature; }
  constexpr const Creature* operator->() const { return creature; }
};

template <class Battle>
using BattlerOf = Battler<typename detail::CreatureOf<Battle>::Type>;

template <class Creature>
constexpr bool is_alive(const Creature& creature) {
  return fact::health(creature) > 0;
}

/// From 0 to 1. It is 0 where max_health is.
template <class Creature>
constexpr float health_share(const Creature& creature) {
  return ratio(static_cast<float>(fact::health(creature)),
               static_cast<float>(fact::max_health(creature)));
}

template <class Creature>
constexpr int party_of(const Creature& creature) {
  return fact::party_id.value_or(0, creature);
}

template <class Move>
constexpr MoveTarget target_of(const Move& move) {
  return fact::target.value_or(MoveTarget::one_foe, move);
}

template <class Creature>
constexpr int slot_of(const Creature& creature, std::size_t index) {
  return fact::slot.value_or(static_cast<int>(index), creature);
}

template <class Creature>
constexpr Battler<Creature> battler_at(int bank, std::size_t index, const Creature& creature) {
  return {&creature, trainer::slot_of(creature, index), static_cast<std::uint8_t>(bank),
          static_cast<std::uint8_t>(index)};
}

/// Adds the living creatures that a bank has in slots to `field`.
template <class Battle>
constexpr Status find_field(const Battle& battle, int bank, PerSlot<BattlerOf<Battle>>& field) {
  bool is_crowded = false;
  const std::size_t count = kit::for_each_present(
      fact::creatures(battle, bank), [&](std::size_t index, const auto& creature) {
        if (trainer::slot_of(creature, index) < 0 || !trainer::is_alive(creature)) [[likely]] {
          return;
        }
        is_crowded = field.size() == most_in_field;
        if (!is_crowded) {
          field.push_back(trainer::battler_at(bank, index, creature));
        }
      });
  if (is_crowded) {
    return Error{Problem::over_limit, "this bank has more than 6 creatures in the field", bank};
  }
  if (count > most_on_bank) {
    return Error{Problem::over_limit, "this bank has more than 256 creatures", bank};
  }
  return {};
}

} // namespace wits::trainer
