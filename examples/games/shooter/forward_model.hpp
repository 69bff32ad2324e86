// The shooter's rules, as a look-ahead plays them.
#pragma once

#include "games/shooter/mind.hpp"
#include "games/shooter/script.hpp"

#include <wits/look_ahead.hpp>

#include <cstddef>
#include <optional>

namespace shooter {

struct Position {
  Game game;
  Board board;
  float luck = 0; ///< What the dice of a rollout have given red beyond the mean, in hit points.
};

/// A side expects its foe to think as it does, unless it is told that the script plays the foe.
struct ForwardModel {
  const Minds* minds;
  std::size_t for_places; ///< So many bytes of each share of scratch space.
  std::optional<int> scripted_side;

  [[nodiscard]] wits::Result<Order> next(const Position& position, const auto& ask) const {
    if (position.game.side == scripted_side) {
      return scripted_order(position.game, position.board);
    }
    const Scene scene{position.game, position.board};
    const std::size_t actor = position.game.next_actor();
    const Mind& mind = mind_of(*minds, position.game.soldiers[actor]);
    const auto places = ai::board_places(mind, scene, actor, ask.scratch.first(for_places));
    return order_of(actor, places,
                    ask.of(mind, scene, actor, places, ask.scratch.subspan(for_places)));
  }

  static void apply(Position& position, const Order& order, wits::Generator& dice);
  static void imagine(Position& position, int side, wits::Generator& dice);
  static float value(const Position& position, int side);

  static std::optional<int> winner(const Position& position) { return position.game.winner; }

  /// A side's whole turn counts as one.
  static int turn(const Position& position) { return 2 * position.game.round + position.game.side; }
};

} // namespace shooter
