#include "games/dungeon/fight.hpp"

#include <wits/planner/grid_paths.hpp>

#include <algorithm>
#include <utility>

namespace dungeon {
namespace {

bool use_up(Fighter& fighter, unsigned buff) {
  const bool had = (fighter.buffs & buff) != 0;
  fighter.buffs &= ~buff;
  return had;
}

/// From 75 to 125 % of the power.
int roll(int power, wits::Generator& dice) {
  return power * (75 + static_cast<int>(dice.below(51))) / 100;
}

} // namespace

Fight::Fight(World world, Watcher* watcher)
    : world_{std::move(world)}, watcher_{watcher}, actor_{world_.units.size() - 1} {
  if (watcher == nullptr) {
    hide();
  }
  begin_turn();
}

void Fight::hide() {
  static Watcher nobody;
  watcher_ = &nobody;
}

void Fight::begin_turn() {
  do {
    actor_ = (actor_ + 1) % world_.units.size();
    if (actor_ == 0) {
      world_.quiet_rounds += has_begun_ ? 1 : 0;
      watcher_->round_begins(world_, ++round_);
    }
    std::erase_if(world_.fires, [&](const Fire& fire) { return fire.maker == actor_; });
  } while (world_.units[actor_].health == 0);
  ++turns_;
  if (round_ >= collapse_round) {
    change_health(actor_, -5 * (round_ - collapse_round + 1));
  }
  budget_ = {static_cast<float>(world_.units[actor_].action_points)};
}

void Fight::carry_out(const std::optional<wits::Plan>& plan, wits::Generator& dice) {
  if (plan) {
    budget_.spend(*plan);
    perform(*plan, dice);
    if (budget_.remains() && !last_side_standing()) {
      return;
    }
  }
  scorch(actor_);
  winner_ = last_side_standing();
  if (winner_) {
    watcher_->fight_ended(world_);
  } else {
    begin_turn();
  }
}

void Fight::perform(const wits::Plan& plan, wits::Generator& dice) {
  watcher_->acts(world_, actor_, plan);
  for (const wits::Step& step : plan.steps) {
    hash_.add(actor_);
    hash_.add(step.cell.x);
    hash_.add(step.cell.y);
    if (step.kind == wits::Step::Kind::walk) {
      world_.units[actor_].position = step.cell;
      scorch(actor_);
    } else {
      use(plan, dice);
    }
  }
}

/// Fire never takes a fighter's last point of health.
void Fight::scorch(std::size_t unit) {
  if (const Fighter& fighter = world_.units[unit];
      fighter.health > 1 && world_.burns(fighter.position)) {
    change_health(unit, -std::min(Fire::harm, fighter.health - 1));
  }
}

void Fight::use(const wits::Plan& plan, wits::Generator& dice) {
  Fighter& user = world_.units[actor_];
  Skill& skill = user.abilities[static_cast<std::size_t>(plan.ability)];
  const auto target = static_cast<std::size_t>(plan.target);
  --skill.uses_left;
  if (skill.purpose == wits::Purpose::buff) {
    world_.units[target].buffs |= skill.buffs;
    return;
  }
  if (skill.purpose == wits::Purpose::heal) {
    change_health(target, roll(skill.power, dice));
    return;
  }
  has_begun_ = true;
  world_.quiet_rounds = 0;
  if (skill.burns) {
    world_.fires.push_back({plan.aim, skill.blast_radius, actor_});
  }
  const int power = use_up(user, enraged) ? skill.power * 3 / 2 : skill.power;
  for (std::size_t unit = 0; unit < world_.units.size(); ++unit) {
    Fighter& victim = world_.units[unit];
    if (victim.health > 0 &&
        wits::GridPaths<>::distance(plan.aim, victim.position) <= skill.blast_radius) {
      change_health(unit, -roll(power, dice) / (use_up(victim, shielded) ? 2 : 1));
    }
  }
}

void Fight::change_health(std::size_t unit, int change) {
  Fighter& fighter = world_.units[unit];
  change = std::clamp(change, -fighter.health, fighter.max_health - fighter.health);
  fighter.health += change;
  hash_.add(unit);
  hash_.add(change);
  watcher_->health_changed(world_, unit, change);
}

std::optional<int> Fight::last_side_standing() const {
  for (const int side : {0, 1}) {
    if (std::none_of(world_.units.begin(), world_.units.end(), [&](const Fighter& fighter) {
          return fighter.team != side && fighter.health > 0;
        })) {
      return side;
    }
  }
  return std::nullopt;
}

} // namespace dungeon
