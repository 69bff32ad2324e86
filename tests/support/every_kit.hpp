// Precompiled for the mistakes, which would otherwise spend most of their time parsing it.
#include <wits/planner.hpp>
#include <wits/tactician.hpp>
#include <wits/trainer.hpp>
#include <wits/utility.hpp>
