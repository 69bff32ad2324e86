// The rules of the shooter. They know nothing of wits, and refuse an illegal order.
#pragma once

#include "games/common/outcome.hpp"
#include "games/shooter/dice.hpp"
#include "games/shooter/soldier.hpp"

#include <range/v3/view/filter.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace shooter {

inline constexpr std::size_t squad_size = 5;
inline constexpr int sight_range = 12;
inline constexpr int blast_radius = 1;
inline constexpr int critical_bonus = 2;
inline constexpr int points_to_win = 5;
inline constexpr int most_rounds = 25;

/// A walk, an action, or both. With neither, the soldier's turn ends.
struct Order {
  std::size_t actor = 0;
  std::vector<Cell> route{}; ///< Where the body's corner is after each step.
  Action action = Action::none;
  std::size_t target = 0; ///< Of a shot or a push.
  Cell aim{};             ///< Of a grenade.
};

/// In per cent. The critical hits are among the hits.
struct Odds {
  int hit;
  int critical;
};

/// Only a shot can miss. Cover and distance make it harder, and high ground easier. Only a flanked
/// target can take a critical hit.
Odds odds_of(Action action, const Ground& ground, Square shooter, Square target);

inline Square blast_at(Cell aim) {
  return {aim - Cell{blast_radius, blast_radius}, 2 * blast_radius + 1};
}

struct Game;

/// Hide the events that you want. Each comes after the game has changed.
struct Spectator {
  virtual ~Spectator() = default;
  virtual void round_begins(const Game& /*game*/) {}
  virtual void walks(const Soldier& /*soldier*/) {}
  virtual void halts(const Soldier& /*soldier*/) {}
  virtual void acts(const Soldier& /*soldier*/, Action /*action*/) {}
  virtual void reacts(const Soldier& /*watcher*/) {}
  /// The dice are about to be rolled.
  virtual void fires(const Soldier& /*shooter*/, const Soldier& /*target*/, Odds /*odds*/) {}
  /// With no damage, it was missed.
  virtual void is_struck(const Soldier& /*soldier*/, int /*damage*/) {}
  virtual void scores(const Game& /*game*/) {}
};

/// The sides take turns, and each soldier has two action points a turn. A side scores when it
/// begins a turn on the objective with no foe there. It owns no memory, so a copy is cheap.
struct Game {
  Ground ground;
  std::array<Soldier, 2 * squad_size> soldiers; ///< Red's, then blue's.
  Dice dice;
  int side = 0; ///< Whose turn it is.
  int round = 1;
  std::array<int, 2> points{};
  std::optional<int> winner{};
  int orders = 0;
  common::Hash hash{};

  void begin(Spectator& spectator);

  /// The first soldier with points left. There is one until a side has won.
  [[nodiscard]] std::size_t next_actor() const;

  /// Where a side lost sight of each foe that it has not found again.
  [[nodiscard]] auto lost_contacts(int team) const {
    return soldiers | ranges::views::filter([team](const Soldier& soldier) {
             return soldier.team != team && !soldier.is_spotted && soldier.spotted_at;
           }) |
           ranges::views::transform([](const Soldier& soldier) { return *soldier.spotted_at; });
  }

  /// Whether some soldier of a side sees a square.
  [[nodiscard]] bool sees(int team, Square square) const;
  /// Whether one of the soldiers fits where it stands, with no other there.
  [[nodiscard]] bool has_room_for(const Soldier& soldier) const;

  /// Why an order is illegal, or nothing. It goes only by what the actor's side knows.
  [[nodiscard]] std::string_view objection_to(const Order& order) const;

  /// Throws std::invalid_argument for an illegal order, and then changes nothing. A walk stops
  /// short of a hidden foe. The action is dropped, and its point kept, if the walk was cut short or
  /// showed a new foe. It says whether all of the order was carried out.
  bool carry_out(const Order& order, Spectator& spectator);

  [[nodiscard]] common::Outcome outcome() const {
    return {winner.value_or(0), orders, hash.value()};
  }
};

} // namespace shooter
