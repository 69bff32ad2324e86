// Every stock selector. Any kit takes one in its list of policies.
#pragma once

#include <wits/selectors/best.hpp>
