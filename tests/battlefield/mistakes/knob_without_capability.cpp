// error: ActingPlaceShare needs CanMoveAfterActing
#include <wits/tactician.hpp>

wits::Tactician<wits::Fixed<wits::MoveAny, 1>, wits::Fixed<wits::ActingPlaceShare, 1>> ai;
