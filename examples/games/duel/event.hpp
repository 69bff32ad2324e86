// What happens in a duel, for whoever watches.
#pragma once

#include "games/duel/state.hpp"

#include <functional>
#include <string_view>

namespace duel {

struct Event {
  enum class Kind : std::uint8_t {
    turn_begins,
    enters,
    mega_evolves,
    uses, ///< A move or an item.
    flees,
    waits,
    cannot_move, ///< Because of its status, or with none because it recharges.
    fails,
    is_missed,
    is_unharmed,
    is_hurt,
    faints,
    is_healed,
    suffers, ///< Its new status.
    is_cured,
    grows, ///< `amount` is the Stat.
    braces,
    raises_screen,
    is_bound,
  };

  Kind kind = Kind::turn_begins;
  const Creature* creature = nullptr;
  int amount = 0;
  std::string_view name{};
};

using Watcher = std::function<void(const Battle&, const Event&)>;

} // namespace duel
