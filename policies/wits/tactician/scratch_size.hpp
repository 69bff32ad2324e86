// How much working memory a decision needs. The constructors that take it also count it.
#pragma once

#include <wits/core/scratch.hpp>
#include <wits/core/set.hpp>
#include <wits/tactician/capacity.hpp>
#include <wits/tactician/detail/positions/position_set.hpp>
#include <wits/tactician/detail/search/memo_sizes.hpp>
#include <wits/tactician/detail/search/table_arrays.hpp>
#include <wits/tactician/movement.hpp>
#include <wits/tactician/threat.hpp>

#include <cstddef>

namespace wits::tactician {
namespace detail {

/// For what a game's own policies take in `prepare` without having a `scratch_size`.
inline constexpr std::size_t room_for_own_policies = 2048;

template <class Rules>
constexpr std::size_t array_bytes(const Capacity& most) {
  ByteCount count{Scratch::alignment};
  static_cast<void>(TableArrays<LaneWidth<1>, Rules>{count, most});
  static_cast<void>(PositionArrays<LaneWidth<1>, Rules>{count, most});
  if constexpr (Rules::own_places) {
    static_cast<void>(OwnPlaces<typename Rules::Place>{count, most.positions, true});
  }
  return count.bytes;
}

/// Stands for the Rules of any scene, under an AI that lists none of its own.
struct WidestRules {
  static constexpr bool own_places = false;
  static constexpr bool has_map = true;
  template <class Width>
  using Walls = WallSet<Width>;
  using AimPoints = NoAimPoints;
  struct Outcomes {
    static constexpr std::size_t kept() { return 8; }
  };
  using Kind = TurnKind<0, false>;
};

template <class... Modifiers>
constexpr std::size_t prepared_bytes(Set<Modifiers...> /*modifiers*/, const Capacity& most) {
  [[maybe_unused]] const auto bytes_for = [&]<class Modifier>() -> std::size_t {
    if constexpr (requires { Modifier::scratch_size(most); }) {
      return Scratch::padded(Modifier::scratch_size(most));
    } else {
      return 0;
    }
  };
  return (std::size_t{0} + ... + bytes_for.template operator()<Modifiers>());
}

} // namespace detail

/// Bytes of scratch space that are enough for one action on a Pattern, aimed at a unit, in any
/// scene whose `chances` gives at most 8. An AI's own scratch_size() serves every AI.
constexpr std::size_t scratch_size(const Capacity& most = {}) {
  using Stock = Set<MoveAvoidDamage, MoveKeepFriendlyRange, MoveBlockDamage, MoveExposure>;
  detail::ByteCount threats;
  detail::threat_memo(threats, most.units);
  static_cast<void>(detail::Outlook{threats, most});
  // The AI is not known here, so its search, which start() keeps, counts as its policies do.
  return detail::array_bytes<detail::WidestRules>(most) + threats.bytes +
         detail::prepared_bytes(Stock{}, most) + 2 * detail::room_for_own_policies;
}

} // namespace wits::tactician
