#pragma once

#include "games/shooter/mind.hpp"

#include <wits/trace/model.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace shooter {

/// A whole game, with red's minds first. The script plays a side that has none. An illegal order
/// throws.
common::Outcome play(const std::optional<Ground>& ground, const std::array<const Minds*, 2>& sides,
                     std::uint64_t seed, Spectator& spectator, wits::Trace* trace = nullptr);

} // namespace shooter
