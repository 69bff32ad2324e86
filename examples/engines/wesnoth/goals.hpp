// Where each of our units is headed, beyond this turn.
#pragma once

#include "engines/wesnoth/state.hpp"

#include <map>
#include <utility>

namespace wesnoth {

/// Turns of walking, by hex.
using Distances = std::vector<float>;

/// Finds the ways across one map, and remembers them while their goals stay the same.
class Goals {
public:
  /// To the nearest foe, or to where one was last seen.
  const Distances& to_foes(const Game& game, const Unit& unit);
  /// To the nearest village that no other unit holds. Null if there is none.
  const Distances* to_healing(const Game& game, const Unit& unit);
  /// To the nearest keep with room to recruit. Null if there is none.
  const Distances* to_keep(const Game& game, const Unit& unit);

  /// For each unit, the way to the village that it should take, or null. The nearest pairs of unit
  /// and village are matched first.
  std::vector<const Distances*> errands(const Game& game);

  /// Ends the life of all that it has given.
  void trim();

private:
  const Distances* to(const Game& game, const Unit& unit, std::vector<Hex> goals);

  std::map<std::pair<std::string, std::vector<Hex>>, Distances> known_;
};

} // namespace wesnoth
