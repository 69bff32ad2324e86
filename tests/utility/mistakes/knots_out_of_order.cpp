// error: from the lowest x to the highest
#include <wits/curves.hpp>

wits::PiecewiseLinear<wits::Knot<1, 0>, wits::Knot<0, 1>> curve;
