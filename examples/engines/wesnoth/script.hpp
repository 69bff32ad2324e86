// A quick greedy player, which stands in for both sides in a rollout.
#pragma once

#include "engines/wesnoth/paths.hpp"
#include "engines/wesnoth/styles.hpp"

#include <wits/core/generator.hpp>

#include <optional>

namespace wesnoth {

/// It is updated once in a turn, and again when a unit falls.
class Script {
public:
  /// A set of units has a bit for each.
  static constexpr std::size_t most_units = 16;

  /// For the side to move, which plays in this style. It refers to the style and the routes.
  void update(const Game& game, const Style& style, Routes& routes, wits::Generator whims);

  /// The next command of the side to move, with attacks first. Empty once all have had their turn.
  [[nodiscard]] std::optional<Command> next_command(const Game& game) const;

private:
  using Units = std::uint16_t;

  /// The most damage that one unit can do to another, if every strike hits.
  struct Blow {
    float plain = 0;
    float magical = 0;
  };

  struct Mover {
    std::span<const Hex> reach;
    const std::uint8_t* to_foe = nullptr; ///< Moves, by hex.
    wits::tactician::Vec2 foe_position{};
    float best_rest = 0; ///< The worth of its best hex with no attack.
  };

  struct Attack;

  [[nodiscard]] float whim(const Unit& unit, std::size_t about) const;
  void find_blows(const Game& game, const Unit& foe);
  void find_way(const Game& game, const Unit& unit, Routes& routes);
  [[nodiscard]] float worth_of(const Game& game, const Unit& unit, Hex hex) const;
  [[nodiscard]] std::pair<Hex, float> best_move(const Game& game, const Unit& unit) const;
  [[nodiscard]] std::optional<Attack> best_attack(const Game& game, const Unit& unit,
                                                  const Unit& foe) const;

  const Style* style_ = nullptr;
  wits::Generator whims_;
  std::vector<Units> can_stand_;  ///< By hex: the units to move that can get there.
  std::vector<Units> can_strike_; ///< By hex: the units of either side that can get beside it.
  std::array<Mover, most_units> movers_{};
  std::array<std::array<Blow, most_units>, most_units> blows_{}; ///< By victim, and then by foe.
  Units own_ = 0;
  Units foes_ = 0;
  float army_turns_ = 0; ///< The mean way to the foe after this turn.
  wits::tactician::Vec2 middle_{};
  float attackers_ = 0;
};

} // namespace wesnoth
