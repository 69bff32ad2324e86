// Every stock selector. Any kit takes one in its list of policies.
#pragma once

#include <wits/selectors/above.hpp>
#include <wits/selectors/best.hpp>
#include <wits/selectors/random_among_top.hpp>
#include <wits/selectors/random_near_best.hpp>
#include <wits/selectors/softmax.hpp>
#include <wits/selectors/weighted_random.hpp>
