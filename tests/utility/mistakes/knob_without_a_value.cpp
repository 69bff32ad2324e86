// error: list it as Fixed<It, 1>
// blames: Cooldown
// spares: Priority
#include <wits/utility/ai.hpp>

struct Nap : wits::Option<wits::Fixed<wits::Priority, 1>, wits::Cooldown> {};
