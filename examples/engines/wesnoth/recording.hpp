// Records decisions for the inspector.
#pragma once

#include "engines/wesnoth/mind.hpp"

#include <wits/trace/model.hpp>

namespace wesnoth {

/// A unit of a squad, with all that it decides by.
struct Candidate {
  const Unit* unit;
  const Mind* mind;
  const char* section; ///< The mind's name in a profile.
  std::vector<Place> places;
};

/// Adds the squad's choice of an order, and then how the chosen unit rates each of its own bundles.
void record(wits::Trace& trace, const Scene& scene, const std::vector<ai::Member>& squad,
            const Candidate& chosen, std::span<std::byte> scratch);

} // namespace wesnoth
