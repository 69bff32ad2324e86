// error: check its spelling
// blames: Hunger
// spares: Priority
#include <wits/utility/ai.hpp>

struct Hunger {
  static float mesure(float agent) { return agent; }
};
struct Eat : wits::Option<wits::Fixed<wits::Priority, 1>, Hunger> {};
