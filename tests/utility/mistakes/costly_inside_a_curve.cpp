// error: a Costly scorer may stand only inside weights and stock combinators
// blames: Sight
// spares: Hunger
#include <wits/utility.hpp>

struct Sight {
  static float measure(float agent) { return agent; }
};
struct Hunger {
  static float measure(float agent) { return agent; }
};
struct Hunt : wits::Option<Hunger, wits::Consider<wits::utility::Costly<Sight>, wits::OneMinus>> {};
wits::Generator generator;
auto pick = wits::Utility<Hunt>{}.decide(0.F, generator);
