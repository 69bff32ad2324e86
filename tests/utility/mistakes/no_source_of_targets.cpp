// error: in an Option that lists a source of targets
#include <wits/utility/ai.hpp>

struct Distance {
  static float measure(float agent, float target) { return target - agent; }
};
struct Visit : wits::Option<Distance> {};
wits::Generator generator;
auto pick = wits::Utility<Visit>{}.decide(0.F, generator);
