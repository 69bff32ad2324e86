// How the three categories make one score, and how near the best a pick must be.
#pragma once

#include <wits/core/role.hpp>
#include <wits/core/weight.hpp>

namespace wits {
namespace tactician {

WITS_DEFINE_ROLE(BlendRole, blend);

struct CategoryWeights {
  static constexpr Bounds allowed{0, 1e9F};
  float movement;
  float target;
  float action;

  friend constexpr bool operator==(const CategoryWeights&, const CategoryWeights&) = default;
};

} // namespace tactician

struct MovementCategory {
  static constexpr float by_default = 5;
  static constexpr Bounds allowed = tactician::CategoryWeights::allowed;
};

struct TargetCategory {
  static constexpr float by_default = 8;
  static constexpr Bounds allowed = tactician::CategoryWeights::allowed;
};

struct ActionCategory {
  static constexpr float by_default = 10;
  static constexpr Bounds allowed = tactician::CategoryWeights::allowed;
};

/// At q, every bundle that scores at least best - (1 - q) * |best| may be picked.
struct Intelligence {
  static constexpr float by_default = 1;
  static constexpr Bounds allowed{0, 1};
};

/// The most steps of search, as Decision::advance counts them, once the scene has been read.
struct StepLimit {
  static constexpr float by_default = 100000;
  static constexpr Bounds allowed{1, 1e9F};
};

// A blend gives the weights that count for one kind of bundle; the score is the weighted mean of
// the categories. Waiting is a move to the start. A negative weight counts as 0.

/// The default: all three always count.
struct AllCategories {
  using Slot = tactician::BlendRole;

  static constexpr auto blend(tactician::CategoryWeights weights, bool /*moves*/, bool /*acts*/) {
    return weights;
  }
};

/// Wellspring's own rule: only those in the bundle count, so a plain move often beats a hit.
struct PresentCategories {
  using Slot = tactician::BlendRole;

  static constexpr auto blend(tactician::CategoryWeights weights, bool moves, bool acts) {
    return tactician::CategoryWeights{moves ? weights.movement : 0, acts ? weights.target : 0,
                                      acts ? weights.action : 0};
  }
};

} // namespace wits
