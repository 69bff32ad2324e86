// Carries out a turn of a duel, once every party has given its orders.
#pragma once

#include "games/duel/moves.hpp"

#include <wits/core/result.hpp>
#include <wits/trainer/action.hpp>

#include <array>
#include <cstddef>
#include <functional>
#include <optional>

namespace duel {

/// After this, the side with more health left wins.
inline constexpr int last_turn = 200;

/// Those of red's parties, and then those of blue's.
using TurnOrders = std::array<wits::BattleOrders, 4>;

/// Names the replacement for a creature that has fainted or must leave.
using Replacer =
    std::function<wits::Result<wits::BattleAction>(wits::BattleParty, std::size_t who)>;

/// The orders must be legal. It gives the winner if the duel is over, and a side that flees loses.
/// Throws std::logic_error if a replacement breaks the rules.
std::optional<int> play_turn(Arena& arena, const TurnOrders& orders, const Replacer& replacer);

} // namespace duel
