// error: need the agent's Memory
#include <wits/utility/ai.hpp>

struct Nap : wits::Option<wits::Fixed<wits::Cooldown, 3>> {};
wits::Generator generator;
auto pick = wits::Utility<Nap>{}.decide(0, generator);
