#include "games/shooter/game.hpp"

#include <algorithm>
#include <stdexcept>
#include <tuple>
#include <type_traits>

namespace shooter {
namespace {

static_assert(std::is_trivially_copyable_v<Game>);

constexpr int reaction_penalty = 10; ///< Off the chance of a shot from overwatch.
constexpr int push_length = 2;

int points_for(const Soldier& soldier, std::size_t steps) {
  return (static_cast<int>(steps) + soldier.stride() - 1) / soldier.stride();
}

/// Whether a living soldier other than `mover`, for which `counts` is true, overlaps a square.
bool is_taken(const Game& game, Square square, const Soldier& mover, const auto& counts) {
  return std::any_of(game.soldiers.begin(), game.soldiers.end(), [&](const Soldier& other) {
    return &other != &mover && other.is_alive() && counts(other) &&
           steps_between(square, other.body()) == 0;
  });
}

bool is_taken(const Game& game, Square square, const Soldier& mover) {
  return is_taken(game, square, mover, [](const Soldier&) { return true; });
}

/// Changes a game, and tells a spectator.
struct Referee {
  Game& game;
  Spectator& spectator;

  /// Says whether the soldier has just come into the other side's sight.
  bool look_for(Soldier& soldier) const {
    const bool was_spotted = soldier.is_spotted;
    soldier.is_spotted = soldier.is_alive() && game.sees(1 - soldier.team, soldier.body());
    if (soldier.is_spotted) {
      soldier.spotted_at = soldier.corner;
    } else if (!soldier.is_alive() && was_spotted) {
      soldier.spotted_at.reset();
    }
    return soldier.is_spotted && !was_spotted;
  }

  /// Says whether the side to move has found a foe.
  [[nodiscard]] bool lift_fog() const {
    bool has_found = false;
    for (Soldier& soldier : game.soldiers) {
      has_found = (look_for(soldier) && soldier.team != game.side) || has_found;
      const auto is_there = [&](const Soldier& other) {
        return other.team != soldier.team && other.is_alive() &&
               steps_between(other.body(), {*soldier.spotted_at}) <= 2;
      };
      if (!soldier.is_spotted && soldier.spotted_at &&
          std::any_of(game.soldiers.begin(), game.soldiers.end(), is_there)) {
        soldier.spotted_at.reset();
      }
    }
    return has_found;
  }

  void wound(Soldier& soldier, int damage) const {
    soldier.health = std::max(soldier.health - damage, 0);
    soldier.is_watching = soldier.is_watching && damage == 0;
    game.hash.add(soldier.health);
    spectator.is_struck(soldier, damage);
  }

  void fire(Soldier& shooter, Soldier& target, int penalty) const {
    const Odds odds = odds_of(Action::shoot, game.ground, shooter.body(), target.body());
    const int roll = game.dice.below(100) + penalty;
    spectator.fires(shooter, target,
                    {std::max(odds.hit - penalty, 0), std::max(odds.critical - penalty, 0)});
    --shooter.ammunition;
    wound(target, roll >= odds.hit
                      ? 0
                      : shooter.kind->damage + (roll < odds.critical ? critical_bonus : 0));
  }

  void draw_fire(Soldier& mover) const {
    for (Soldier& foe : game.soldiers) {
      if (foe.watch_damage() > 0 && foe.team != mover.team && mover.is_alive() &&
          steps_between(foe.body(), mover.body()) <= foe.watch_range() &&
          game.ground.sees(foe.body(), mover.body())) {
        foe.is_watching = false;
        spectator.reacts(foe);
        fire(foe, mover, reaction_penalty);
      }
    }
  }

  /// Says whether the soldier got to the end.
  bool walk(Soldier& soldier, const std::vector<Cell>& route) const {
    const auto is_foe = [&](const Soldier& other) { return other.team != soldier.team; };
    auto end = std::find_if(route.begin(), route.end(), [&](Cell cell) {
      return is_taken(game, {cell, soldier.kind->side}, soldier, is_foe);
    });
    while (end != route.begin() && is_taken(game, {end[-1], soldier.kind->side}, soldier)) {
      --end;
    }
    soldier.action_points -= points_for(soldier, route.size());
    for (auto cell = route.begin(); cell != end && soldier.is_alive(); ++cell) {
      soldier.corner = *cell;
      look_for(soldier);
      draw_fire(soldier);
    }
    spectator.walks(soldier);
    return end == route.end() && soldier.is_alive();
  }

  /// A blast wounds all in it, friend or foe. It destroys crates, and leaves crates of walls.
  void explode(Cell aim, int damage) const {
    for (Soldier& soldier : game.soldiers) {
      if (soldier.is_alive() && steps_between(soldier.body(), blast_at(aim)) == 0) {
        wound(soldier, damage);
      }
    }
    for (const Cell cell : blast_at(aim).cells()) {
      if (const Tile tile = game.ground.tile(cell); tile == Tile::crate || tile == Tile::wall) {
        game.ground.set(cell, tile == Tile::wall ? Tile::crate : Tile::floor);
      }
    }
  }

  /// The target reels straight back, unless it is the bigger. To be stopped short hurts as much
  /// again.
  void push(const Soldier& pusher, Soldier& target, int damage) const {
    const auto away = [&](int way) {
      return way >= pusher.kind->side ? 1 : (way <= -target.kind->side ? -1 : 0);
    };
    const Cell step{away(target.corner.x - pusher.corner.x),
                    away(target.corner.y - pusher.corner.y)};
    int left = target.kind->side > pusher.kind->side ? 0 : push_length;
    for (; left > 0 && game.ground.can_step(target.body(), step) &&
           !is_taken(game, {target.corner + step, target.kind->side}, target);
         --left) {
      target.corner = target.corner + step;
    }
    wound(target, left > 0 ? 2 * damage : damage);
  }

  void act(Soldier& soldier, const Order& order) const {
    const Ability ability = soldier.ability(order.action);
    soldier.action_points = ability.ends_turn ? 0 : soldier.action_points - Ability::cost;
    spectator.acts(soldier, order.action);
    if (order.action == Action::shoot) {
      fire(soldier, game.soldiers[order.target], 0);
    } else if (order.action == Action::throw_grenade) {
      --soldier.grenades;
      explode(order.aim, ability.damage);
    } else if (order.action == Action::push) {
      push(soldier, game.soldiers[order.target], ability.damage);
    } else if (order.action == Action::watch) {
      soldier.is_watching = true;
    } else {
      soldier.ammunition = soldier.kind->clip;
    }
  }

  [[nodiscard]] int sum_over(int team, const auto& value) const {
    int sum = 0;
    for (const Soldier& soldier : game.soldiers) {
      sum += soldier.team == team && soldier.is_alive() ? value(soldier) : 0;
    }
    return sum;
  }
  [[nodiscard]] int health_of(int team) const {
    return sum_over(team, [](const Soldier& soldier) { return soldier.health; });
  }

  void begin_turn() const {
    if (game.side == 0) {
      spectator.round_begins(game);
    }
    const auto holds = [&](const Soldier& soldier) {
      return steps_between(soldier.body(), game.ground.objective) == 0 ? 1 : 0;
    };
    if (sum_over(game.side, holds) > 0 && sum_over(1 - game.side, holds) == 0) {
      if (++game.points[static_cast<std::size_t>(game.side)] == points_to_win) {
        game.winner = game.side;
      }
      spectator.scores(game);
    }
    for (Soldier& soldier : game.soldiers) {
      if (soldier.team == game.side) {
        soldier.action_points = 2;
        soldier.is_watching = false;
      }
    }
  }

  /// After the last round, the side with more points wins, then that with more health, then blue.
  void pass_turn_if_over() const {
    if (health_of(0) == 0 || health_of(1) == 0) {
      game.winner = health_of(1 - game.side) == 0 ? game.side : 1 - game.side;
    } else if (sum_over(game.side, [](const Soldier& soldier) { return soldier.action_points; }) ==
               0) {
      game.side = 1 - game.side;
      game.round += game.side == 0 ? 1 : 0;
      if (game.round <= most_rounds) {
        begin_turn();
      } else {
        game.winner =
            std::tuple{game.points[0], health_of(0)} > std::tuple{game.points[1], health_of(1)} ? 0
                                                                                                : 1;
      }
    }
  }
};

std::string_view objection_to_action(const Game& game, const Order& order, Square from) {
  const Soldier& soldier = game.soldiers[order.actor];
  const Ability ability = soldier.ability(order.action);
  if (ability.uses_left == 0) {
    return "the action has no use left";
  }
  if (ability.range == 0) {
    return {};
  }
  Square aim{order.aim};
  if (order.action != Action::throw_grenade) {
    if (order.target >= game.soldiers.size() || !game.soldiers[order.target].is_spotted ||
        game.soldiers[order.target].team == soldier.team) {
      return "the target is no living foe in the side's sight";
    }
    aim = game.soldiers[order.target].body();
  } else if (!game.ground.contains(order.aim)) {
    return "the aim is off the map";
  }
  if (steps_between(from, aim) > ability.range) {
    return "the target is out of range";
  }
  return ability.needs_sight && !game.ground.sees(from, aim) ? "the target is out of sight" : "";
}

} // namespace

Odds odds_of(Action action, const Ground& ground, Square shooter, Square target) {
  if (action != Action::shoot) {
    return {100, 0};
  }
  const Cover cover = ground.cover(target, shooter);
  const int hit =
      std::clamp(90 - 20 * static_cast<int>(cover) - 3 * steps_between(shooter, target) +
                     (ground.height(shooter.corner) > ground.height(target.corner) ? 15 : 0),
                 5, 100);
  return {hit, cover == Cover::none ? hit * 2 / 5 : 0};
}

void Game::begin(Spectator& spectator) {
  const Referee referee{*this, spectator};
  static_cast<void>(referee.lift_fog());
  referee.begin_turn();
}

std::size_t Game::next_actor() const {
  const auto* next = std::find_if(soldiers.begin(), soldiers.end(), [](const Soldier& soldier) {
    return soldier.is_alive() && soldier.action_points > 0;
  });
  return static_cast<std::size_t>(next - soldiers.begin());
}

bool Game::sees(int team, Square square) const {
  return std::any_of(soldiers.begin(), soldiers.end(), [&](const Soldier& soldier) {
    return soldier.team == team && soldier.is_alive() &&
           steps_between(soldier.body(), square) <= sight_range &&
           ground.sees(soldier.body(), square);
  });
}

bool Game::has_room_for(const Soldier& soldier) const {
  return ground.fits(soldier.body()) && !is_taken(*this, soldier.body(), soldier);
}

std::string_view Game::objection_to(const Order& order) const {
  if (winner || order.actor >= soldiers.size() || !soldiers[order.actor].is_alive() ||
      soldiers[order.actor].action_points == 0) {
    return "the soldier cannot act now";
  }
  const Soldier& soldier = soldiers[order.actor];
  const bool acts = order.action < Action::none;
  if (points_for(soldier, order.route.size()) + (acts ? Ability::cost : 0) >
      soldier.action_points) {
    return "the soldier has too few action points";
  }
  Square body = soldier.body();
  for (const Cell cell : order.route) {
    if (!ground.contains(cell) || !ground.can_step(body, cell - body.corner)) {
      return "the route has a step that cannot be taken";
    }
    body.corner = cell;
    if (is_taken(*this, body, soldier,
                 [&](const Soldier& other) { return other.team != side && other.is_spotted; })) {
      return "the route goes through a foe";
    }
  }
  if (is_taken(*this, body, soldier, [&](const Soldier& other) { return other.team == side; })) {
    return "the route ends on a comrade";
  }
  return acts ? objection_to_action(*this, order, body) : "";
}

bool Game::carry_out(const Order& order, Spectator& spectator) {
  if (const std::string_view objection = objection_to(order); !objection.empty()) {
    throw std::invalid_argument{fmt::format("an illegal order: {}", objection)};
  }
  const Referee referee{*this, spectator};
  Soldier& soldier = soldiers[order.actor];
  const bool acts = order.action < Action::none;
  bool is_whole = true;
  if (!order.route.empty()) {
    const bool has_arrived = referee.walk(soldier, order.route);
    is_whole = !(referee.lift_fog() && acts) && has_arrived;
  } else if (!acts) {
    soldier.action_points = 0;
  }
  if (!is_whole) {
    spectator.halts(soldier);
  } else if (acts) {
    referee.act(soldier, order);
    static_cast<void>(referee.lift_fog());
  }
  ++orders;
  for (const int number : {soldier.corner.x, soldier.corner.y, static_cast<int>(order.action)}) {
    hash.add(number);
  }
  referee.pass_turn_if_over();
  return is_whole;
}

} // namespace shooter
