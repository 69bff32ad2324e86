// Paths and sight for a scene that has a `board`. The game has included <wits/board.hpp>, so this
// header need not.
#pragma once

#include <wits/board/cell.hpp>
#include <wits/board/features.hpp>
#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/result.hpp>
#include <wits/planner/detail/actor_search.hpp>
#include <wits/planner/detail/walk.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/roles.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace wits::planner::detail {

/// A game's own type may be called `board` too, and is then none of the Planner's business.
template <class Scene>
concept HasBoard = fact::board.readable<Scene> && requires(const Scene& scene) {
  kit::pointee(fact::board(scene)).layers().terrain;
};

template <class Scene>
struct WITS_PER_TARGET BoardPaths {
  static const auto& board_of(const Scene& scene) {
    using Given = decltype(fact::board(scene));
    static_assert(
        std::is_lvalue_reference_v<Given> || !requires(Given given) { given.layers(); },
        "wits: a scene's `board()` must not copy the Board: return a reference");
    return kit::pointee(fact::board(scene));
  }
  using Map = std::remove_cvref_t<decltype(board_of(std::declval<const Scene&>()))>;

  static constexpr bool has_harm = Map::template has<board::Harm>;

  template <bool HasBodies>
  static auto ground(StockTag /*tag*/, const Scene& scene, const board::Body& body) {
    return fine_walker(board_of(scene).layers(), body);
  }
  static void search(StockTag tag);

  static std::size_t scratch_size(const Scene& scene) {
    const auto walker = ground<false>({}, scene, {});
    using Search = ActorSearch<std::remove_const_t<decltype(walker)>, NoDanger>;
    return Search::scratch_size(walker.box(), walker.link_count());
  }

  static bool contains(const Scene& scene, Cell cell) { return board_of(scene).contains(cell); }
  static Status validate_body(const Scene& scene, const board::Body& body, int unit) {
    return board_of(scene).validate(body, unit);
  }

  /// In a straight line, or on hexes in steps.
  static float distance(Cell first, Cell second) {
    if constexpr (Map::Shape::is_hex) {
      return static_cast<float>(Map::Shape::steps(first, second));
    } else {
      return straight_distance(first, second);
    }
  }

  /// No step covers more than the root of 2, but a link may cover any distance.
  static float least_cost(const Scene& scene, float distance) {
    const auto& layers = board_of(scene).layers();
    float least = layers.links().empty() ? 0.7F : 0;
    for (const auto& layer : layers.steps) {
      least = smaller(least, 0.7F * layer.least_cost - 0.001F);
    }
    return least > 0 ? least * distance : 0;
  }

  static bool adjacent(const Scene& scene, Cell first, Cell second) {
    return board_of(scene).adjacent(first, second);
  }
  static bool in_sight(const Scene& scene, Cell from, Cell to) {
    return sees(board_of(scene), from, to);
  }
};

template <class Scene>
inline constexpr bool is_board_paths<BoardPaths<Scene>> = true;

} // namespace wits::planner::detail
