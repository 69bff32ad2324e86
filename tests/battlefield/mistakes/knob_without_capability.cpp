// error: no unit is neutral unless the AI lists tactician::SeeStances
#include <wits/tactician.hpp>

wits::Tactician<wits::Fixed<wits::MoveAny, 1>, wits::Fixed<wits::tactician::NeutralWeight, 2>> ai;
