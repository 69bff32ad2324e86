// error: in an Option that lists a source of targets
// blames: Distance
// spares: Priority
#include <wits/utility/ai.hpp>

struct Distance {
  static float measure(float agent, float target) { return target - agent; }
};
struct Visit : wits::Option<wits::Fixed<wits::Priority, 1>, Distance> {};
wits::Generator generator;
auto pick = wits::Utility<Visit>{}.decide(0.F, generator);
