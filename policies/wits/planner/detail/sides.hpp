// The living units of one decision, sorted into the actor's allies and its foes.
#pragma once

#include <wits/core/result.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/units.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/roles.hpp>

#include <cstddef>
#include <span>

namespace wits::planner::detail {

struct Sides {
  Piece self;
  std::span<Piece> pieces;
  std::span<Piece> allies;
  std::span<Piece> foes;

  Status take(const auto& scene, const auto& units, std::size_t actor, const auto& paths,
              Scratch& scratch) {
    pieces = scratch.take<Piece>(units.size());
    allies = scratch.take<Piece>(units.size());
    foes = scratch.take<Piece>(units.size());
    if (!scratch.status()) {
      return scratch.status();
    }
    self = {detail::cell_of(units[actor]), static_cast<int>(actor)};
    const auto team = fact::team(units[actor]);
    std::size_t ally_count = 0;
    std::size_t foe_count = 0;
    int index = 0;
    for (const auto& each : units) {
      if (fact::health(each) > 0) {
        const Piece piece{detail::cell_of(each), index};
        if (!paths.contains(scene, piece.cell)) {
          return Error{Problem::bad_input, "a living unit stands outside the grid", index};
        }
        pieces[ally_count + foe_count] = piece;
        (fact::team(each) == team ? allies[ally_count++] : foes[foe_count++]) = piece;
      }
      ++index;
    }
    pieces = pieces.first(ally_count + foe_count);
    allies = allies.first(ally_count);
    foes = foes.first(foe_count);
    return {};
  }
};

} // namespace wits::planner::detail
