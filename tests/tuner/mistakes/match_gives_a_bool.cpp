// error: that gives a wits::Winner
#include <wits/tuner/arena.hpp>

auto record =
    wits::arena(1, 2, [](int first, int second, std::uint64_t) { return first > second; });
