#include "turn/variants.hpp"

namespace bench::turn {
namespace {

template <class Ai>
using OneLane = Library<typename Ai::template With<LaneWidth<1>>>;

template <class Ai>
std::vector<Bundle> library_picks() {
  return picks_of(*std::make_unique<Library<Ai>>());
}

const bool added = add_turns<OneLane>("scalar") && add_turns<Library>("policies");

} // namespace

const std::vector<Bundle>& expected_picks(Weights weights) {
  static const std::array picks{library_picks<All>(), library_picks<Sparse>(),
                                library_picks<Threshold>()};
  return picks.at(static_cast<std::size_t>(weights));
}

} // namespace bench::turn
