#include "games/shooter/forward_model.hpp"

#include <algorithm>
#include <utility>

namespace shooter {
namespace {

/// The middle of where a hidden foe is likely to be: where it was lost, or else on its way from its
/// own edge to the objective.
Cell likely_cell(const Game& game, const Soldier& foe) {
  if (foe.spotted_at) {
    return *foe.spotted_at;
  }
  const Cell goal = game.ground.objective.corner;
  const int walked = foe.stride() * (game.round - (foe.team < game.side ? 0 : 1));
  return {foe.team == 0 ? std::min(walked, goal.x)
                        : std::max(game.ground.columns - 1 - walked, goal.x),
          goal.y};
}

/// Stands a hidden foe on free ground that the side does not see, near where it is likely to be.
void place_hidden(Game& game, Soldier& foe, wits::Generator& dice) {
  const Cell middle = likely_cell(game, foe);
  for (int tries = 0;; ++tries) {
    const int spread = 4 + tries / 4;
    const auto offset = [&] {
      return static_cast<int>(dice.below(static_cast<std::uint32_t>(2 * spread + 1))) - spread;
    };
    foe.corner.x = std::clamp(middle.x + offset(), 0, game.ground.columns - 1);
    foe.corner.y = std::clamp(middle.y + offset(), 0, game.ground.rows - 1);
    // Where nearly all the ground is in sight, any free cell will do.
    if (game.has_room_for(foe) && (tries > 100 || !game.sees(1 - foe.team, foe.body()))) {
      return;
    }
  }
}

/// What a soldier is worth beyond its health, as it still shoots.
constexpr int worth_of_standing = 4;

/// Adds up how much better than the mean each shot turns out for red. To take that off a rollout's
/// value leaves the mean as it is, and removes most of the noise: it is a control variate.
class LuckMeter : public Spectator {
public:
  void fires(const Soldier& shooter, const Soldier& target, Odds odds) override {
    health_ = target.health;
    const int damage = shooter.kind->damage;
    mean_loss_ = (static_cast<float>(odds.hit - odds.critical) * loss_from(damage) +
                  static_cast<float>(odds.critical) * loss_from(damage + critical_bonus)) /
                 100;
  }

  void is_struck(const Soldier& target, int damage) override {
    if (const std::optional<float> mean = std::exchange(mean_loss_, std::nullopt)) {
      luck += (loss_from(damage) - *mean) * (target.team == 1 ? 1.F : -1.F);
    }
  }

  float luck = 0;

private:
  [[nodiscard]] float loss_from(int damage) const {
    return static_cast<float>(damage < health_ ? damage : health_ + worth_of_standing);
  }

  int health_ = 0;
  std::optional<float> mean_loss_; ///< Of the shot that is under way.
};

/// In hit points. Besides health it counts the soldier's kit, its worst cover and its best shot.
float worth_of(const Game& game, const Soldier& soldier) {
  Cover cover = Cover::full;
  int chance = 0;
  for (const Soldier& foe : game.soldiers) {
    const int steps = steps_between(foe.body(), soldier.body());
    if (foe.team != soldier.team && foe.is_alive() && steps <= sight_range + 2) {
      cover = std::min(cover, game.ground.cover(soldier.body(), foe.body()));
      if (steps <= soldier.kind->range && game.ground.sees(soldier.body(), foe.body())) {
        chance =
            std::max(chance, odds_of(Action::shoot, game.ground, soldier.body(), foe.body()).hit);
      }
    }
  }
  const int halves = 3 * soldier.grenades + int{soldier.ammunition > 0} + int{soldier.is_watching} +
                     static_cast<int>(cover);
  return static_cast<float>(worth_of_standing + soldier.health) + static_cast<float>(halves) / 2 +
         static_cast<float>(chance) / 100;
}

/// The more points the foe has, the more it matters to be on the objective or near it.
float worth_of(const Game& game, int team) {
  float worth = 3 * static_cast<float>(game.points[static_cast<std::size_t>(team)]);
  int nearest = 12;
  for (const Soldier& soldier : game.soldiers) {
    if (soldier.team == team && soldier.is_alive()) {
      const int steps = steps_between(soldier.body(), game.ground.objective);
      nearest = std::min(nearest, steps);
      worth += worth_of(game, soldier) - 0.1F * static_cast<float>(steps);
    }
  }
  const auto urgency = static_cast<float>(1 + game.points[static_cast<std::size_t>(1 - team)]);
  return worth - (nearest > 0 ? urgency * (2 + 0.3F * static_cast<float>(nearest)) : 0);
}

} // namespace

void ForwardModel::apply(Position& position, const Order& order, wits::Generator& dice) {
  LuckMeter meter;
  position.game.dice = {dice.next()};
  position.game.carry_out(order, meter);
  position.luck += meter.luck;
  update(position.board, position.game.ground, order);
}

/// A side knows each foe's health and grenades, but of a hidden foe not its place, its ammunition
/// or whether it stands watch. Nor does it know what the foe has seen.
void ForwardModel::imagine(Position& position, int side, wits::Generator& dice) {
  Game& game = position.game;
  const auto is_hidden = [&](const Soldier& soldier) {
    return soldier.team != side && soldier.is_alive() && !soldier.is_spotted;
  };
  for (Soldier& soldier : game.soldiers) {
    soldier.corner = is_hidden(soldier) ? Cell{-9, -9} : soldier.corner;
  }
  for (Soldier& soldier : game.soldiers) {
    if (is_hidden(soldier)) {
      place_hidden(game, soldier, dice);
      soldier.ammunition = soldier.kind->clip;
      soldier.is_watching = dice.chance(0.5F);
    }
  }
  for (Soldier& soldier : game.soldiers) {
    if (soldier.team == side) {
      soldier.is_spotted = soldier.is_alive() && game.sees(1 - side, soldier.body());
      soldier.spotted_at = soldier.is_spotted ? std::optional{soldier.corner} : std::nullopt;
    }
  }
}

/// The sides' worths are in hit points, and the lead is then squeezed to within 1.
float ForwardModel::value(const Position& position, int side) {
  const float lead = worth_of(position.game, side) - worth_of(position.game, 1 - side) -
                     (side == 0 ? position.luck : -position.luck);
  return lead / (wits::absolute(lead) + 30);
}

} // namespace shooter
