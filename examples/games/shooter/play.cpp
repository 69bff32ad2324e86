#include "games/shooter/play.hpp"

#include "games/shooter/commander.hpp"
#include "games/shooter/muster.hpp"
#include "games/shooter/script.hpp"

namespace shooter {
namespace {

void note_halt(wits::trace::Decision& decision) {
  if (decision.pick) {
    decision.options[*decision.pick].remarks.emplace_back(
        "The game stopped this order short: on its way the soldier met a new foe, or fell.");
  }
}

} // namespace

common::Outcome play(const std::optional<Ground>& ground, const std::array<const Minds*, 2>& sides,
                     std::uint64_t seed, Spectator& spectator, wits::Trace* trace) {
  Game game = muster(ground, seed);
  Board board = board_of(game.ground);
  const int maybe_scripted = sides[0] == nullptr ? 0 : 1;
  Commander commander{sides[0] != nullptr && sides[1] != nullptr ? std::nullopt
                                                                 : std::optional{maybe_scripted}};
  wits::Generator generator{~seed};
  game.begin(spectator);
  while (!game.winner) {
    const Minds* minds = sides[static_cast<std::size_t>(game.side)];
    const Order order = minds != nullptr ? commander.order(*minds, {game, board}, generator, trace)
                                         : scripted_order(game, board);
    if (!game.carry_out(order, spectator) && trace != nullptr && minds != nullptr) {
      note_halt(trace->decisions.back());
    }
    update(board, game.ground, order);
  }
  return game.outcome();
}

} // namespace shooter
