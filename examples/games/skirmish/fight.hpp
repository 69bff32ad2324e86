// The rules: whose turn it is, and what a bundle does.
#pragma once

#include "games/common/outcome.hpp"
#include "games/skirmish/world.hpp"

#include <wits/tactician/bundle.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace skirmish {

struct Blow {
  std::size_t unit;
  wits::tactician::Effect effect;
  float health_change;
  int combo;
};

/// Hide the events that you want. Each comes after the world has changed.
struct Spectator {
  virtual ~Spectator() = default;
  virtual void begins(const World& /*world*/) {}
  virtual void moves(const World& /*world*/, std::size_t /*unit*/, Vec2 /*from*/) {}
  /// A skill lands. With no blows, it has missed.
  virtual void lands(const World& /*world*/, std::size_t /*caster*/, const Skill& /*skill*/,
                     std::span<const Blow> /*blows*/) {}
  virtual void storm_strikes(const World& /*world*/, std::size_t /*unit*/) {}
};

class Fight {
public:
  /// After this many turns a storm wounds each unit as it acts, harder and harder, so fights end.
  static constexpr int calm_turns = 400;

  Fight(const Terrain& terrain, std::vector<Unit> units, Spectator& spectator);

  [[nodiscard]] std::optional<int> winner() const { return winner_; }
  /// Whose turn it is, until a side has won. The world is ready for that unit.
  [[nodiscard]] std::size_t actor() const { return actor_; }

  /// Ends the actor's turn, and runs the clock to the next.
  void carry_out(const wits::Bundle& bundle);

  /// From now on nobody watches.
  void hide();
  [[nodiscard]] bool is_hidden() const { return is_hidden_; }

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] common::Outcome outcome() const { return {leader_, turns_, hash_.value()}; }

private:
  [[nodiscard]] bool is_standing(int team) const;
  void run_clock();
  void pass_time(float time);
  void begin_turn(std::size_t actor);
  void release(const Charge& charge);
  void land(const Skill& skill, std::size_t caster, std::size_t target);
  Blow strike(const Skill& skill, std::size_t caster, std::size_t index,
              const wits::tactician::Effect& effect);
  void wound(std::size_t index, float amount);

  World world_;
  Spectator* spectator_;
  bool is_hidden_ = false;
  std::size_t actor_ = 0;
  std::optional<int> winner_;
  int turns_ = 0;
  int leader_ = 0; ///< The side that did not suffer the latest fall.
  common::Hash hash_;
};

} // namespace skirmish
