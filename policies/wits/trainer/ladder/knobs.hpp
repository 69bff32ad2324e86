// The constants of the levels above 7. Their unit is the whole health of one creature.
#pragma once

#include <wits/core/set.hpp>
#include <wits/core/weight.hpp>

namespace wits {

/// What being alive is worth, on top of the health left.
struct LifeWorth {
  static constexpr float by_default = 0.3F;
  static constexpr Bounds allowed{0, 100};
};

/// How much damage dealt now counts beside the race, which the foe may leave at any time.
struct TempoWorth {
  static constexpr float by_default = 0.2F;
  static constexpr Bounds allowed{0, 100};
};

/// What a doubled attack adds to the health that a creature has left after the race.
struct SetUpWorth {
  static constexpr float by_default = 0.6F;
  static constexpr Bounds allowed{0, 100};
};

/// By how much a switch must beat staying.
struct SwitchCost {
  static constexpr float by_default = 0.35F;
  static constexpr Bounds allowed{0, 100};
};

/// By how much an item must beat attacking.
struct ItemCost {
  static constexpr float by_default = 0.3F;
  static constexpr Bounds allowed{0, 100};
};

/// The damage expected of a foe none of whose attacks is revealed or assumed.
struct UnknownThreat {
  static constexpr float by_default = 0.3F;
  static constexpr Bounds allowed{0, 100};
};

/// The chance that a foe has an attack that is only assumed, where the game gives no likelihood.
struct AssumedChance {
  static constexpr float by_default = 0.8F;
  static constexpr Bounds allowed{0, 1};
};

/// What a change of form must gain in a healthy creature, with one healthy creature on the bench.
struct FormCost {
  static constexpr float by_default = 0.2F;
  static constexpr Bounds allowed{0, 100};
};

/// These knobs, tunable and at their defaults: `TrainerLv10::With<TunableLadderKnobs>`.
using TunableLadderKnobs =
    Tunables<LifeWorth, TempoWorth, SetUpWorth, SwitchCost, ItemCost, UnknownThreat, AssumedChance>;

} // namespace wits
