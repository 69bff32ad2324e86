// The mechanism that every kit is built on. SIMD lanes are separate, in <wits/core/lanes.hpp>.
// There is no include guard, so that X11's macros are dealt with again before each kit.

#include <wits/core/adapter.hpp>
#include <wits/core/ai.hpp>
#include <wits/core/candidates.hpp>
#include <wits/core/combinators.hpp>
#include <wits/core/config.hpp>
#include <wits/core/decision.hpp>
#include <wits/core/fact.hpp>
#include <wits/core/filter.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/knobs.hpp>
#include <wits/core/math.hpp>
#include <wits/core/name.hpp>
#include <wits/core/options.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/prepared.hpp>
#include <wits/core/result.hpp>
#include <wits/core/role.hpp>
#include <wits/core/scorer.hpp>
#include <wits/core/scratch.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/set.hpp>
#include <wits/core/trace_details.hpp>
#include <wits/core/tracer.hpp>
#include <wits/core/tracing.hpp>
#include <wits/core/weight.hpp>
#include <wits/core/x11_macros.hpp>
