// error: is listed twice: remove one
// blames: Nap
// spares: Best
#include <wits/utility/ai.hpp>

struct Nap : wits::Option<> {};
wits::Utility<Nap, wits::Best, wits::Fixed<Nap, 2>> ai;
