// error: put inputs, vetoes and targets inside a struct that derives from Option
#include <wits/utility/ai.hpp>

struct Hunger {
  static float measure(float agent) { return agent; }
};
wits::Utility<Hunger> ai;
