// This file compiles only while the library has all of its released API. Never remove anything
// from the headers beside it: a game may be using it.
#include "layouts.hpp"
#include "members.hpp"
#include "names.hpp"

namespace released {

// The check of order refuses each kind of change but an addition at the end.
struct Sample {
  bool flag;
  bool in_padding;
  float x, y, z;
};
static_assert(BEGINS_WITH(Sample, flag, in_padding, x, y));
static_assert(!BEGINS_WITH(Sample, flag, in_padding, y, x));
static_assert(!BEGINS_WITH(Sample, flag, in_padding, x, z));
static_assert(!BEGINS_WITH(Sample, flag, x, y, z));
static_assert(!BEGINS_WITH(Sample, in_padding, x, y, z));

} // namespace released
