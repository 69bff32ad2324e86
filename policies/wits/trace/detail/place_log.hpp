// Records what a board says of each position: its route, and the foes that see it.
#pragma once

#include <wits/tactician/traced.hpp>
#include <wits/trace/detail/aims.hpp>
#include <wits/trace/detail/hit_rows.hpp>
#include <wits/trace/model.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace wits::trace::detail {

class PlaceLog {
public:
  void begin_place() { places_.emplace_back(); }

  void note(const tactician::TracedWaypoint& step) {
    Index& last = places_.back().route;
    const auto [entry, is_new] =
        known_.try_emplace(key_of(last.value_or(~0U), step.position.x, step.position.y),
                           static_cast<std::uint32_t>(waypoints_.size()));
    if (is_new) {
      waypoints_.push_back({point_at(step.position), last});
    }
    last = entry->second;
    is_on_board_ = true;
  }

  void note(const tactician::TracedReaction& reaction) {
    std::vector<std::uint32_t>& units = waypoints_[places_.back().route.value_or(0)].reactions;
    if (std::find(units.begin(), units.end(), reaction.unit) == units.end()) {
      units.push_back(reaction.unit);
    }
  }

  void note(const tactician::TracedSighting& sighting) {
    places_.back().seen_by.push_back(sighting.unit);
    places_.back().cover.push_back(sighting.cover);
    is_on_board_ = true;
  }

  /// Routes name units, so a trace that has none keeps no places.
  void write(Bundles& bundles, std::size_t units) {
    if (is_on_board_ && units > 0) {
      bundles.waypoints = std::move(waypoints_);
      bundles.places = std::move(places_);
    }
  }

private:
  std::vector<Place> places_;
  std::vector<Waypoint> waypoints_;
  RowIndex known_;
  bool is_on_board_ = false;
};

} // namespace wits::trace::detail
