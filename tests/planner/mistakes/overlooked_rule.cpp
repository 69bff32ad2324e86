// error: overlook only
#include <wits/planner.hpp>

wits::planner::Archer::With<wits::Overlook<wits::SeeStances>> ai;
