// Reads the statuses of a unit or of an effect, and adds up what they do in a turn.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/tactician/facts.hpp>

#include <cstdint>
#include <type_traits>
#include <utility>

namespace wits::tactician::detail {

template <class Given>
struct StatusAmong : std::type_identity<Given> {};
template <kit::List Given>
struct StatusAmong<Given> : std::remove_cvref<kit::ElementOf<Given>> {};

template <kit::Handle Given>
  requires(!kit::List<Given>)
struct StatusAmong<Given> : std::remove_cvref<decltype(*std::declval<const Given&>())> {};

template <class Holder>
using StatusOf = typename StatusAmong<
    std::remove_cvref_t<decltype(fact::statuses(std::declval<const Holder&>()))>>::type;

/// A member `statuses` of another sort, such as bits, is the game's own business.
template <class Holder>
concept HasStatuses = fact::statuses.readable<Holder> && fact::turns.known<StatusOf<Holder>>;

/// What statuses do in one turn of their bearer.
struct StatusTurn {
  float damage = 0;
  float late_damage = 0; ///< After the bearer has acted.
  float healing = 0;
  float shield = 0;
  float skips = 0;
  float dealt = 0;
  float taken = 0;

  /// `turn` is 0 for the bearer's next.
  static StatusTurn of(const auto& status, int turn) {
    if (!(static_cast<float>(fact::turns(status)) > static_cast<float>(turn))) {
      return {};
    }
    const float hurt = fact::damage_per_turn.value_or(0.F, status);
    const bool is_late = fact::ticks_late.value_or(false, status);
    return {only_if(!is_late, hurt),
            only_if(is_late, hurt),
            fact::healing_per_turn.value_or(0.F, status),
            fact::shield.value_or(0.F, status),
            only_if(fact::skips_turns.value_or(false, status), 1),
            fact::damage_dealt.value_or(0.F, status),
            fact::damage_taken.value_or(0.F, status)};
  }

  /// Replaces each part by `join(own, others)`.
  void combine(const StatusTurn& other, const auto& join) {
    for (const auto part :
         {&StatusTurn::damage, &StatusTurn::late_damage, &StatusTurn::healing, &StatusTurn::shield,
          &StatusTurn::skips, &StatusTurn::dealt, &StatusTurn::taken}) {
      this->*part = join(this->*part, other.*part);
    }
  }
  void add(const StatusTurn& other) {
    combine(other, [](float own, float others) { return own + others; });
  }
  /// Keeps only what goes beyond the other, in the same direction.
  void discount(const StatusTurn& other) {
    combine(other, [](float own, float others) {
      return own > 0 ? larger(0, own - larger(0, others)) : smaller(0, own - smaller(0, others));
    });
  }

  [[nodiscard]] bool harms() const {
    return damage > 0 || late_damage > 0 || skips > 0 || dealt < 0 || taken > 0;
  }
  [[nodiscard]] bool helps() const { return healing > 0 || shield > 0 || dealt > 0 || taken < 0; }
};

/// No status is followed for more of its bearer's turns.
inline constexpr int most_status_turns = 16;

template <class Holder>
WITS_INLINE void for_each_status([[maybe_unused]] const Holder& holder,
                                 [[maybe_unused]] const auto& visit) {
  if constexpr (HasStatuses<Holder>) {
    auto&& given = fact::statuses(holder);
    if constexpr (kit::List<std::remove_cvref_t<decltype(given)>>) {
      kit::for_each_present(given, [&](std::size_t, const auto& status) { visit(status); });
    } else if constexpr (!kit::Handle<std::remove_cvref_t<decltype(given)>>) {
      visit(given);
    } else if (kit::is_present(given)) {
      visit(*given); // NOLINT(bugprone-unchecked-optional-access): is_present() is the check
    }
  }
}

std::uint64_t kind_of_status(const auto& status) {
  return fact::kind.value_or(std::uint64_t{0}, status);
}

/// A plan notes each kind of status that it has added in a bit of the victim's debuffs, from the
/// top down. So a Condition is no larger for the games that have none.
std::uint64_t mark_of(const auto& status) {
  return std::uint64_t{1} << (63 - detail::kind_of_status(status) % 32);
}

WITS_INLINE std::uint64_t marks_of(const auto& effect) {
  std::uint64_t marks = 0;
  detail::for_each_status(effect, [&](const auto& status) {
    marks |= static_cast<float>(fact::turns(status)) > 0 ? detail::mark_of(status) : 0;
  });
  return marks;
}

/// Stands for an effect where a unit is left alone.
struct NoEffect {};

bool ends(const auto& effect, const auto& status) {
  const StatusTurn first = StatusTurn::of(status, 0);
  return first.harms() ? fact::cures.value_or(false, effect)
                       : first.helps() && fact::dispels.value_or(false, effect);
}

/// What an effect's statuses add in one turn to those of their kind. `marks` are the kinds that
/// earlier steps of a plan have added.
StatusTurn added_in(int turn, const auto& effect, const auto& unit, std::uint64_t marks) {
  StatusTurn total;
  detail::for_each_status(effect, [&](const auto& status) {
    StatusTurn added = StatusTurn::of(status, turn);
    if (!fact::stacks.value_or(false, status)) {
      added = (marks & detail::mark_of(status)) != 0 ? StatusTurn{} : added;
      detail::for_each_status(unit, [&](const auto& present) {
        if (detail::kind_of_status(present) == detail::kind_of_status(status) &&
            !detail::ends(effect, present)) {
          added.discount(StatusTurn::of(present, turn));
        }
      });
    }
    total.add(added);
  });
  return total;
}

/// What a unit's statuses do in one of its turns, once an effect has landed.
template <class Effect = NoEffect>
StatusTurn statuses_in(int turn, const auto& unit, const Effect& effect = {},
                       std::uint64_t marks = 0) {
  StatusTurn total = detail::added_in(turn, effect, unit, marks);
  detail::for_each_status(unit, [&](const auto& status) {
    if (!detail::ends(effect, status)) {
      total.add(StatusTurn::of(status, turn));
    }
  });
  return total;
}

/// The damage that statuses will do to a unit before it next acts, which a stun puts off.
template <class Effect = NoEffect>
float damage_due(const auto& unit, const Effect& effect = {}, std::uint64_t marks = 0) {
  float due = 0;
  float most = 0;
  for (int turn = 0; turn < most_status_turns; ++turn) {
    const StatusTurn next = detail::statuses_in(turn, unit, effect, marks);
    most = larger(most, due += next.damage - next.healing);
    if (!(next.skips > 0)) {
      break;
    }
    most = larger(most, due += next.late_damage);
  }
  return most;
}

/// Whether an effect would wear a shield down, or add to or end a status.
template <class Effect>
WITS_INLINE bool changes_statuses(const Effect& effect, [[maybe_unused]] const auto& unit,
                                  [[maybe_unused]] std::uint64_t marks) {
  bool changes = fact::absorbed.value_or(0.F, effect) > 0;
  detail::for_each_status(
      unit, [&](const auto& status) { changes = changes || detail::ends(effect, status); });
  if constexpr (HasStatuses<Effect>) {
    const int turns = detail::marks_of(effect) != 0 ? most_status_turns : 0;
    for (int turn = 0; turn < turns && !changes; ++turn) {
      const StatusTurn added = detail::added_in(turn, effect, unit, marks);
      changes = added.harms() || added.helps();
    }
  }
  return changes;
}

} // namespace wits::tactician::detail
