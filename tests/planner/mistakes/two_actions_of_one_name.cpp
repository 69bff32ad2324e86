// error: two actions have one name: give each its own
#include <wits/planner.hpp>

template <int School>
struct Cast : wits::planner::Nuke {};

wits::Planner<wits::Fixed<Cast<0>, 50>, wits::Fixed<Cast<1>, 50>> ai;
