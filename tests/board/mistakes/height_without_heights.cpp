// error: set_height needs a board that lists Heights
#include <wits/board.hpp>

wits::Status raise(wits::board::Board<>& map) { return map.set_height({0, 0}, 1); }
