// What the search needs of a scene's board. It includes none of the board's code, which a game that
// has a board has included already.
#pragma once

#include <wits/board/cell.hpp>
#include <wits/core/pointers.hpp>
#include <wits/facts.hpp>
#include <wits/tactician/grids.hpp>

#include <type_traits>
#include <utility>

namespace wits::tactician::detail {

template <class Game>
using BoardIn =
    std::remove_cvref_t<decltype(kit::pointee(fact::board(std::declval<const Game&>())))>;

/// A `board` of any other type is the game's own affair.
template <class Game>
concept HasBoard = fact::board.readable<Game> && requires { BoardIn<Game>::Shape::is_hex; };

template <class Game>
WITS_INLINE const BoardIn<Game>& board_of(const Game& scene) {
  static_assert(
      std::is_lvalue_reference_v<decltype(fact::board(scene))> ||
          kit::Handle<std::remove_cvref_t<decltype(fact::board(scene))>>,
      "wits: a scene's `board` would be copied at every use: return it by const reference");
  return kit::pointee(fact::board(scene));
}

template <class Cells>
consteval auto grid_like() {
  if constexpr (!Cells::is_hex) {
    return std::conditional_t<Cells::has_diagonals, Squares<>, SquaresWithoutDiagonals<>>{};
  } else {
    return std::conditional_t<Cells::in_columns, FlatHexes<>, PointyHexes<>>{};
  }
}

template <class Cells>
WITS_INLINE board::Body body_at(Vec2 middle, int size) {
  const float off_centre = size % 2 == 0 ? 0.5F : 0;
  return {Cells::cell_at(middle.x - off_centre, middle.y - off_centre), size};
}

template <class Cells>
WITS_INLINE Vec2 middle_of(const board::Body& body) {
  const float off_centre = body.size % 2 == 0 ? 0.5F : 0;
  const auto centre = Cells::centre(body.cell);
  return {centre.x + off_centre, centre.y + off_centre};
}

/// Whether the board lets two bodies see each other.
template <class Game>
bool board_sees(const Game& scene, const Disc<float>& one, const Disc<float>& other) {
  using Cells = typename BoardIn<Game>::Shape;
  const auto body_of = [](const Disc<float>& disc) {
    return detail::body_at<Cells>(disc.centre,
                                  Cells::is_hex ? 1 : board::size_of_radius(disc.radius));
  };
  return sees(detail::board_of(scene), body_of(one), body_of(other));
}

/// The places that board_places() gives.
template <class Place>
concept SurveyedPlace = requires { typename Place::IsSurveyed; };

} // namespace wits::tactician::detail
