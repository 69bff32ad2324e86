// The Trainer's constants. List one as Fixed<It, 0.2> or Tunable<It, 0.2> to change it.
#pragma once

#include <wits/core/set.hpp>
#include <wits/core/weight.hpp>

namespace wits {

/// The score of a status move or a boost on a creature's first turn in the field.
struct FreshScore {
  static constexpr float by_default = 0.85F;
  static constexpr Bounds allowed{0, 100};
};

/// The turns in which that score falls to 1/e of itself.
struct FreshTurns {
  static constexpr float by_default = 10;
  static constexpr Bounds allowed{0.01F, 1e6F};
};

/// Multiplies a damaging spread move that would hurt an ally.
struct AllyHitFactor {
  static constexpr float by_default = 0.5F;
  static constexpr Bounds allowed{0, 1};
};

/// A stat at this stage is not boosted.
struct StageCap {
  static constexpr float by_default = 6;
  static constexpr Bounds allowed{0, 1000};
};

/// The share of health below which healing items are on offer.
struct HealItemThreshold {
  static constexpr float by_default = 0.1F;
  static constexpr Bounds allowed{0, 1};
};

/// The score of an item that restores all health.
struct HealScore {
  static constexpr float by_default = 2;
  static constexpr Bounds allowed{0, 100};
};

/// The score of curing a burn or poison, before a quarter of the share of health is taken off.
struct CureDamageScore {
  static constexpr float by_default = 1;
  static constexpr Bounds allowed{0, 100};
};

struct CureParalysisScore {
  static constexpr float by_default = 0.78F;
  static constexpr Bounds allowed{0, 100};
};

struct CureFreezeScore {
  static constexpr float by_default = 0.85F;
  static constexpr Bounds allowed{0, 100};
};

struct CureSleepScore {
  static constexpr float by_default = 0.76F;
  static constexpr Bounds allowed{0, 100};
};

/// Every knob, tunable and at its default: `TrainerLv7::With<TunableTrainerKnobs>`.
using TunableTrainerKnobs =
    Tunables<FreshScore, FreshTurns, AllyHitFactor, StageCap, HealItemThreshold, HealScore,
             CureDamageScore, CureParalysisScore, CureFreezeScore, CureSleepScore>;

} // namespace wits
