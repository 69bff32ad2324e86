// What the code that is no template knows of a kit.
#pragma once

#include <wits/descriptions/description.hpp>
#include <wits/trace/model.hpp>

#include <string_view>
#include <vector>

namespace wits::trace::detail {

/// A KitTraits and an AI's descriptions, without their types.
struct KitRules {
  std::string_view name;
  float score_floor;
  void (*finish)(Decision& decision);
  std::vector<kit::Description> descriptions;
};

} // namespace wits::trace::detail
