// The living units of one decision, sorted by how the actor regards them.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/result.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/units.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/roles.hpp>
#include <wits/stance.hpp>

#include <cstddef>
#include <span>

namespace wits::planner::detail {

/// Each list is in the scene's order. A unit that the actor does not see is in none of them.
struct WITS_PER_TARGET Sides {
  Piece self;
  std::span<Piece> pieces;
  std::span<Piece> allies; ///< The actor too.
  std::span<Piece> foes;
  std::span<Piece> neutrals;
  std::span<Piece> bystanders; ///< The neutrals, and the allies but for the actor.

  static constexpr std::size_t lists = 5;

  /// `room` has `lists` pieces for each unit.
  template <class Paths>
  WITS_NOINLINE Status fill(const auto& scene, const auto& units, std::size_t actor,
                            const Paths& paths, std::span<Piece> room) {
    using kit::Stance;
    for (std::span<Piece>* list : {&pieces, &allies, &foes, &neutrals, &bystanders}) {
      *list = room.first(0);
      room = room.subspan(units.size());
    }
    const auto append = [](std::span<Piece>& list, const Piece& piece) {
      list = {list.data(), list.size() + 1};
      list.back() = piece;
    };
    const auto& viewer = units[actor];
    self.unit = static_cast<int>(actor);
    int index = -1;
    for (const auto& each : units) {
      ++index;
      if (!kit::is_present(each) || !(fact::health(each) > 0)) {
        continue;
      }
      const Stance stance = index == self.unit ? Stance::ally : kit::stance_of(scene, viewer, each);
      if (stance == Stance::unseen) {
        continue;
      }
      const board::Body body = detail::body_of<Paths>(each);
      const Piece piece{body.cell, index, body.size};
      if (!paths.contains(scene, piece.cell)) {
        return Error{Problem::bad_input, "a living unit stands outside the grid", index};
      }
      if constexpr (HasStockSearch<Paths>) {
        if (is_board_paths<Paths> || body.size != 1) {
          if (const Status fits = paths.validate_body(scene, body, index); !fits) {
            return fits;
          }
        }
      }
      if (index == self.unit) {
        self = piece;
      }
      append(pieces, piece);
      append(stance == Stance::foe ? foes : stance == Stance::ally ? allies : neutrals, piece);
      if (stance != Stance::foe && index != self.unit) {
        append(bystanders, piece);
      }
    }
    return {};
  }
};

} // namespace wits::planner::detail
