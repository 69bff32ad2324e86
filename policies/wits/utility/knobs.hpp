// The utility kit's knobs. Each is listed in an Option, or in the AI for every option without one.
#pragma once

#include <wits/core/set.hpp>
#include <wits/core/weight.hpp>

namespace wits {

/// Options of one priority form a bucket. A lower bucket is tried only if the higher give no pick.
struct Priority {
  static constexpr float by_default = 0;
};

/// The current option's score is raised by this share of its size.
struct Momentum {
  static constexpr float by_default = 0;
  static constexpr Bounds allowed{.lowest = 0};
};

/// The current option stays until another of its bucket scores at least this much more.
struct SwitchMargin {
  static constexpr float by_default = 0;
  static constexpr Bounds allowed{.lowest = 0};
};

/// How long an option is vetoed after it ends.
struct Cooldown {
  static constexpr float by_default = 0;
  static constexpr Bounds allowed{.lowest = 0};
};

/// How long after it starts an option gives way only to an urgent one.
struct Commitment {
  static constexpr float by_default = 0;
  static constexpr Bounds allowed{.lowest = 0};
};

/// How long an option may stay current on one target. It then ends, and is vetoed for that target
/// for as long again. At 0 it has no limit.
struct GiveUpAfter {
  static constexpr float by_default = 0;
  static constexpr Bounds allowed{.lowest = 0};
};

/// From this score up, an option that outranks the current one ignores its margin and commitment.
struct UrgentAbove {
  static constexpr float by_default = 1e30F; ///< Never, yet finite, so that it can be tunable.
  static constexpr Bounds allowed{.lowest = 0};
};

/// Urgent at any score.
using Urgent = Fixed<UrgentAbove, 0>;

/// Listed in the AI, it makes scores of 0 and below eligible, so that only a filter rules an option
/// out. It suits a query, which wants the least bad target where none is good.
struct AllowAnyScore {
  using Slot = AllowAnyScore;
};

namespace utility::detail {

using Knobs = Set<Priority, Momentum, SwitchMargin, Cooldown, Commitment, GiveUpAfter, UrgentAbove>;

template <class Policy>
concept KitKnob = (Knobs::index<SubjectOf<Policy>> < Knobs::size);

} // namespace utility::detail
} // namespace wits
