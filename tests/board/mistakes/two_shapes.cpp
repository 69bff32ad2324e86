// error: a Board has one shape
#include <wits/board.hpp>

wits::board::Board<wits::board::FourNeighbours, wits::board::HexRows<>> map;
