#pragma once

#include <wits/trace/recorder.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <vector>

namespace scenes {

using namespace wits;

/// Keeps each bundle's real score or veto, beside what the Recorder makes of them.
struct Witness : Recorder {
  using Recorder::Recorder;

  struct Seen {
    trace::Option place;
    tactician::Vec2 destination;
  };
  std::vector<Seen> bundles;

  void option(const auto& other) {
    in_bundle_ = false;
    Recorder::option(other);
  }
  void option(const tactician::TracedPosition& traced) {
    rows_.emplace(traced.index, rows_.size());
    Recorder::option(traced);
  }
  void option(const tactician::TracedBundle& traced) {
    in_bundle_ = true;
    const auto lead = leads_.emplace(
        std::array{traced.bundle.skill, traced.bundle.target, traced.bundle.aim_point},
        leads_.size());
    bundles.push_back(
        {{.label = "", .lead = lead.first->second, .position = rows_.at(traced.position_index)},
         traced.bundle.destination});
    Recorder::option(traced);
  }
  void scored(float score) {
    if (in_bundle_) {
      bundles.back().place.score = score;
    }
    Recorder::scored(score);
  }

private:
  bool in_bundle_ = false;
  std::map<std::uint32_t, std::uint32_t> rows_;
  std::map<std::array<std::uint32_t, 3>, std::uint32_t> leads_;
};

} // namespace scenes
