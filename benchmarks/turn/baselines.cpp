#include "turn/blocks.hpp"
#include "turn/dispatch.hpp"
#include "turn/exhaustive.hpp"
#include "turn/hoisted.hpp"
#include "turn/variants.hpp"

namespace bench::turn {
namespace {

template <class Ai>
using WithDelegates = Exhaustive<Delegates, Ai>;
template <class Ai>
using WithVirtuals = Exhaustive<Virtuals, Ai>;
template <class Kind, class Ai>
using Chain = IfChain<Kind, Ai>;
template <class Ai>
using WithIfChain = Exhaustive<Chain, Ai>;
template <class Kind, class Ai>
using Folded = Inlined<Kind, Ai>;
template <class Ai>
using WithFold = Exhaustive<Folded, Ai>;

const bool added = add_turns<WithDelegates>("delegates") && add_turns<WithVirtuals>("virtuals") &&
                   add_turns<WithIfChain>("if_chain") && add_turns<WithFold>("fold") &&
                   add_turns<Hoisted>("hoisted") && add_turns<Blocks>("blocks");

} // namespace

std::size_t bundles_in(const Fight& fight, const Pattern& positions) {
  WithFold<Sparse> counter{positions};
  counter.list_options(fight);
  return counter.bundle_count();
}

} // namespace bench::turn
