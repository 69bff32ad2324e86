// The scene's units as bodies on its board, as the actor knows them.
#pragma once

#include <wits/board/detail/safest_ways.hpp>
#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/scratch.hpp>
#include <wits/stance.hpp>
#include <wits/tactician/detail/positions/on_board.hpp>
#include <wits/tactician/facts.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::tactician::detail {

template <class Cells>
WITS_INLINE board::Body body_of(const auto& unit) {
  const int size = board::size_of_radius(fact::radius.value_or(0.F, unit));
  board::Body body =
      detail::body_at<Cells>(detail::position_of(unit), Cells::is_hex && size > 1 ? 1 : size);
  body.kind = fact::mover.value_or(0, unit);
  return body;
}

/// Calls `visit(index, unit, stance)` for each living unit that the actor knows of, but itself.
template <class Game>
WITS_INLINE void for_each_known(const Game& scene, const auto& units, std::size_t actor,
                                const auto& visit) {
  const auto& own = units[actor];
  kit::for_each_present(units, [&](std::size_t index, const auto& unit) WITS_INLINE_LAMBDA {
    if (index != actor) {
      if (const kit::Stance stance = kit::stance_of(scene, own, unit);
          stance != kit::Stance::unseen && fact::health(unit) > 0) {
        visit(index, unit, stance);
      }
    }
  });
}

struct Foe {
  board::Body body;
  std::uint32_t unit;
  float walk; ///< On its next turn.
};

/// A list in scratch space.
template <class Value>
struct Filled {
  Filled(Scratch& scratch, std::size_t most) : first{scratch.take<Value>(most).data()} {}

  WITS_INLINE void add(const Value& value) { first[count++] = value; }
  [[nodiscard]] WITS_INLINE std::span<const Value> list() const { return {first, count}; }

  Value* first;
  std::size_t count = 0;
};

struct Pieces {
  static constexpr std::size_t scratch_size(std::size_t units) {
    return 4 * Scratch::padded(units * sizeof(board::Body)) +
           Scratch::padded(2 * units * sizeof(board::Body)) + Scratch::padded(units * sizeof(Foe)) +
           Scratch::padded(units * sizeof(std::uint32_t)) +
           Scratch::padded(2 * units * sizeof(board::detail::Reaction));
  }

  Pieces(Scratch& scratch, std::size_t units)
      : blocking{scratch, units}, allies{scratch, units}, zones{scratch, units},
        foes{scratch, units}, shooters{scratch, 2 * units}, reactions{scratch, 2 * units},
        bodies{scratch.take<board::Body>(units).data()},
        foe_numbers{scratch.take<std::uint32_t>(units).data()} {}

  /// The error's number is the unit's index.
  template <class Game>
  Status read(const Game& scene, const auto& units, std::size_t actor) {
    using Cells = typename BoardIn<Game>::Shape;
    const auto& map = detail::board_of(scene);
    own = detail::body_of<Cells>(units[actor]);
    Status status = map.validate(own, static_cast<int>(actor));
    detail::for_each_known(
        scene, units, actor, [&](std::size_t index, const auto& unit, kit::Stance stance) {
          const board::Body body = bodies[index] = detail::body_of<Cells>(unit);
          if (status && !map.fits(body)) {
            status = map.validate(body, static_cast<int>(index));
          }
          (stance == kit::Stance::ally ? allies : blocking).add(body);
          if (stance == kit::Stance::foe &&
              !add_foe(unit,
                       {body, static_cast<std::uint32_t>(index), detail::next_walk_of(unit)}) &&
              status) {
            status =
                Error{Problem::bad_input,
                      "a foe's move, or the range or damage of its reaction, is negative or NaN",
                      static_cast<int>(index)};
          }
        });
    return status;
  }

  [[nodiscard]] board::Others others() const {
    return {blocking.list(), allies.list(), zones.list()};
  }

  board::Body own;
  Filled<board::Body> blocking; ///< Foes and neutrals.
  Filled<board::Body> allies;
  Filled<board::Body> zones;
  Filled<Foe> foes;
  Filled<board::Body>
      shooters; ///< The foes, and then where others were last seen, up to one for each unit.
  Filled<board::detail::Reaction> reactions;
  board::Body* bodies;        ///< By index, for the living units that the actor knows of.
  std::uint32_t* foe_numbers; ///< By index, for the living foes: where each is in `foes`.

private:
  /// Says whether its numbers make sense.
  WITS_INLINE bool add_foe(const auto& unit, const Foe& foe) {
    const float shot = fact::watch_damage.value_or(0.F, unit);
    const float range = fact::watch_range.value_or(infinity, unit);
    const float strike = fact::strike_damage.value_or(0.F, unit);
    foe_numbers[foe.unit] = static_cast<std::uint32_t>(foes.count);
    foes.add(foe);
    shooters.add(foe.body);
    if (fact::zone_of_control.value_or(false, unit)) {
      zones.add(foe.body);
    }
    if (shot > 0) {
      reactions.add({foe.body, smaller(shot, 1e30F), range, false});
    }
    if (strike > 0) {
      reactions.add({foe.body, smaller(strike, 1e30F), 1, true});
    }
    return foe.walk >= 0 && shot >= 0 && range >= 0 && strike >= 0;
  }
};

} // namespace wits::tactician::detail
