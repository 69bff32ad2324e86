// error: do the same job
// blames: Best BestWithRandomTies
// spares: Nap
#include <wits/utility/ai.hpp>

struct Nap : wits::Option<> {};
wits::Utility<wits::Best, Nap, wits::BestWithRandomTies> ai;
