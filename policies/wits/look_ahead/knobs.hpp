// What an AI lists to look ahead.
#pragma once

#include <wits/core/set.hpp>
#include <wits/core/weight.hpp>

#include <string_view>

namespace wits {

/// The most decisions that are played forward for one choice. At 0 the AI does not look ahead.
struct LookAheadSteps {
  static constexpr std::string_view description =
      "how many decisions are played forward for one choice; 0 turns looking ahead off";
  static constexpr float by_default = 0;
  static constexpr Bounds allowed{.lowest = 0, .highest = 1e6F, .whole_only = true};
};

/// How far each rollout goes: in decisions, or in the rules' `turn` if they give one.
struct LookAheadDepth {
  static constexpr std::string_view description = "how far ahead each rollout plays";
  static constexpr float by_default = 12;
  static constexpr Bounds allowed{.lowest = 1, .highest = 1000, .whole_only = true};
};

/// The lead in value with which one rollout overrules the AI's own pick. Four need half of it.
struct LookAheadMargin {
  static constexpr std::string_view description =
      "the lead in value with which one rollout overrules the AI's own pick";
  static constexpr float by_default = 0.02F;
  static constexpr Bounds allowed{0, 4};
};

/// All three, tunable, and at first with no steps.
using LookAheadKnobs = Tunables<LookAheadSteps, LookAheadDepth, LookAheadMargin>;

} // namespace wits
