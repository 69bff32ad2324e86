// error: put inputs, filters and targets inside a struct that derives from Option
// blames: Hunger
// spares: Best
#include <wits/utility/ai.hpp>

struct Hunger {
  static float measure(float agent) { return agent; }
};
wits::Utility<wits::Best, Hunger> ai;
