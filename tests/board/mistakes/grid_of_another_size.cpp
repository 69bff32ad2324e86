// error: on a board, positions are in cells
#include <wits/tactician/board_places.hpp>

namespace ai = wits::tactician;

struct Yard : ai::Scene {
  wits::board::Board<> board;
};

auto size_for(const Yard& yard) {
  return ai::board_places_size(ai::Tactician<ai::Squares<2>>{}, yard);
}
