// error: a Board lists only a shape and features from wits::board
#include <wits/board.hpp>
#include <wits/tactician.hpp>

wits::board::Board<wits::PointyHexes<>> map;
