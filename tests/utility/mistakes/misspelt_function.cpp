// error: an input needs a function `measure`
#include <wits/utility/utility.hpp>

struct Hunger {
  static float mesure(float agent) { return agent; }
};
struct Eat : wits::Option<Hunger> {};
