// error: modifier needs a weight
#include <wits/tactician.hpp>

wits::Tactician<wits::ActionKill> ai;
