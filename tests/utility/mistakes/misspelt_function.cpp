// error: an input needs a function `measure`
#include <wits/utility/ai.hpp>

struct Hunger {
  static float mesure(float agent) { return agent; }
};
struct Eat : wits::Option<Hunger> {};
