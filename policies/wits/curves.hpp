// Response curves and more combinators. They serve any kit, on a float or on Lanes.
#pragma once

#include <wits/core/combinators.hpp>
#include <wits/curves/bell.hpp>
#include <wits/curves/combinators.hpp>
#include <wits/curves/linear.hpp>
#include <wits/curves/logistic.hpp>
#include <wits/curves/piecewise_linear.hpp>
#include <wits/curves/polynomial.hpp>
#include <wits/curves/step.hpp>
