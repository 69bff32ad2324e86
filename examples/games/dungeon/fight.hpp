// The rules of the dungeon.
#pragma once

#include "games/common/outcome.hpp"
#include "games/dungeon/world.hpp"

#include <wits/core/generator.hpp>

#include <cstddef>
#include <optional>

namespace dungeon {

/// From this round on the roof falls in, harder each round, so that every fight has a winner.
inline constexpr int collapse_round = 40;

/// Sees a fight, and cannot change it.
struct Watcher {
  virtual ~Watcher() = default;
  virtual void round_begins(const World& /*world*/, int /*round*/) {}
  virtual void acts(const World& /*world*/, std::size_t /*actor*/, const wits::Plan& /*plan*/) {}
  virtual void health_changed(const World& /*world*/, std::size_t /*unit*/, int /*change*/) {}
  virtual void fight_ended(const World& /*world*/) {}
};

class Fight {
public:
  /// With no watcher, nobody watches.
  Fight(World world, Watcher* watcher);

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] std::optional<int> winner() const { return winner_; }
  [[nodiscard]] int turns() const { return turns_; }
  /// Whose turn it is until a side has won, and what is left of that turn.
  [[nodiscard]] std::size_t actor() const { return actor_; }
  [[nodiscard]] const wits::Budget& budget() const { return budget_; }

  /// With no plan, or with no action points left after it, the actor's turn ends.
  void carry_out(const std::optional<wits::Plan>& plan, wits::Generator& dice);

  /// From now on nobody watches.
  void hide();

  [[nodiscard]] common::Outcome outcome() const {
    return {winner_.value_or(0), turns_, hash_.value()};
  }

private:
  void begin_turn();
  void perform(const wits::Plan& plan, wits::Generator& dice);
  void use(const wits::Plan& plan, wits::Generator& dice);
  void scorch(std::size_t unit);
  void change_health(std::size_t unit, int change);
  [[nodiscard]] std::optional<int> last_side_standing() const;

  World world_;
  Watcher* watcher_;
  int round_ = 0;
  int turns_ = 0;
  bool has_begun_ = false; ///< The march to the first blow is no stalemate.
  std::size_t actor_;
  wits::Budget budget_;
  std::optional<int> winner_;
  common::Hash hash_;
};

} // namespace dungeon
