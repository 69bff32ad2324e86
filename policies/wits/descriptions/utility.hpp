// A line on each of the utility kit's stock policies, terms and vetoes.
#pragma once

#include <wits/descriptions/description.hpp>

#include <span>

namespace wits {

template <class... Policies>
class Utility;

namespace utility::detail {

inline constexpr kit::Description descriptions[]{
    {"Priority", "a lower priority is tried only if the higher give no pick"},
    {"Momentum", "raises the current option's score by this share of its size"},
    {"SwitchMargin", "how much more another option must score to replace the current one"},
    {"Cooldown", "how long an option is vetoed after it ends"},
    {"Commitment", "how long after it starts an option gives way only to an urgent one"},
    {"GiveUpAfter",
     "how long an option keeps to one target, before it leaves that one for as long"},
    {"UrgentAbove", "the score from which an option ignores the margin and the commitment"},
    {"Costly", "asks a slow input or filter only where the option could still be picked"},
    {"AllowAnyScore", "makes scores of 0 and below eligible"},
};

} // namespace utility::detail

template <>
inline constexpr std::span<const kit::Description> kit::descriptions<Utility>{
    utility::detail::descriptions};

} // namespace wits
