// error: two listed policies do the same job
#include <wits/planner.hpp>

wits::Planner<wits::ByCost, wits::WeightedRandom> ai;
