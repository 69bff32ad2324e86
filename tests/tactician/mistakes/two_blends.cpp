// error: do the same job
// blames: AllCategories PresentCategories
// spares: MoveAny
#include <wits/tactician.hpp>

wits::Tactician<wits::AllCategories, wits::Fixed<wits::MoveAny, 1>, wits::PresentCategories> ai;
