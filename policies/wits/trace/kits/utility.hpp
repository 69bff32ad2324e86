// What the Recorder knows of the utility kit.
#pragma once

#include <wits/trace/traits.hpp>
#include <wits/utility/pick.hpp>

#include <string>
#include <string_view>

namespace wits {
template <class... Policies>
class Utility;
} // namespace wits

namespace wits::trace {

template <class... Policies>
struct KitTraits<Utility<Policies...>> : DefaultKitTraits {
  static constexpr std::string_view name = "utility";
  static constexpr float score_floor = Utility<Policies...>::score_floor;
};

template <class... Listed>
struct OptionTraits<utility::Pick<Listed...>> {
  static Described describe(const utility::Pick<Listed...>& pick, const Stage& /*stage*/) {
    Described described{{std::string{pick.name()}}, {pick.option, pick.target}};
    if (pick.target != utility::Pick<Listed...>::none) {
      described.option.label += " on target " + std::to_string(pick.target);
    }
    return described;
  }
};

} // namespace wits::trace
