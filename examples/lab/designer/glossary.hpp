#pragma once

#include <string_view>

namespace designer {

/// A few words on a stock weight or knob, for the comments in a profile.
std::string_view describe(std::string_view name);

} // namespace designer
