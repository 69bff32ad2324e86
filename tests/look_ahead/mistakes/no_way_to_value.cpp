// error: cannot tell how this state stands
// blames: Heap
// spares: Best
#include "core/toy_game.hpp"

struct Heap {};
struct Rules {
  using State = Heap;
  static auto next(const Heap&, const auto& ask) { return ask(std::array{1, 2}); }
  static void apply(Heap&, wits::Choice<int>, wits::Generator&) {}
};

void decide(toy::Table<Rules>& table, wits::Generator& generator) {
  static_cast<void>(table.look_ahead().decide(toy::Greedy{}, Heap{}, 0, generator));
}
