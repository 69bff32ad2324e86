#include "games/skirmish/fight.hpp"

#include <wits/tactician/touch.hpp>

#include <algorithm>

namespace skirmish {
namespace {

constexpr int lasting_turns = 3;

void wear_off(std::uint32_t& effects, int& turns_left) {
  if (--turns_left <= 0) {
    effects = 0;
  }
}

/// The first of the target's side in the path of a shot: the target itself if nobody blocks.
std::size_t first_in_path(const World& world, Vec2 from, std::size_t target) {
  const wits::tactician::Segment<float> path{from, world.units[target].position};
  std::size_t first = target;
  for (std::size_t index = 0; index < world.units.size(); ++index) {
    const Unit& unit = world.units[index];
    if (unit.is_alive() && unit.team == world.units[target].team &&
        path.squared_distance_to(unit.position) <= Unit::radius * Unit::radius &&
        distance(from, unit.position) < distance(from, world.units[first].position)) {
      first = index;
    }
  }
  return first;
}

} // namespace

Fight::Fight(const Terrain& terrain, std::vector<Unit> units, Spectator& spectator)
    : world_{&terrain, std::move(units)}, spectator_{&spectator} {
  spectator.begins(world_);
  run_clock();
}

void Fight::hide() {
  static Spectator nobody;
  spectator_ = &nobody;
  is_hidden_ = true;
}

bool Fight::is_standing(int team) const {
  return std::any_of(world_.units.begin(), world_.units.end(),
                     [&](const Unit& unit) { return unit.team == team && unit.is_alive(); });
}

void Fight::run_clock() {
  while (is_standing(0) && is_standing(1)) {
    const auto wait = [](const Unit& unit) {
      return unit.is_alive() ? unit.time_to_act : wits::infinity;
    };
    const auto next =
        std::min_element(world_.units.begin(), world_.units.end(),
                         [&](const Unit& a, const Unit& b) { return wait(a) < wait(b); });
    const auto charge = std::min_element(
        world_.charges.begin(), world_.charges.end(),
        [](const Charge& a, const Charge& b) { return a.time_left < b.time_left; });
    if (charge != world_.charges.end() && charge->time_left <= next->time_to_act) {
      const Charge due = *charge;
      world_.charges.erase(charge);
      pass_time(due.time_left);
      release(due);
      continue;
    }
    const auto actor = static_cast<std::size_t>(next - world_.units.begin());
    pass_time(next->time_to_act);
    if (++turns_ > calm_turns) {
      wound(actor, static_cast<float>(turns_ - calm_turns) / 4);
      spectator_->storm_strikes(world_, actor);
    }
    if (next->is_alive()) {
      begin_turn(actor);
      return;
    }
  }
  winner_ = leader_;
}

void Fight::pass_time(float time) {
  for (Unit& unit : world_.units) {
    unit.time_to_act -= unit.is_alive() ? time : 0;
  }
  for (Charge& charge : world_.charges) {
    charge.time_left -= time;
  }
}

void Fight::begin_turn(std::size_t actor) {
  actor_ = actor;
  Unit& unit = world_.units[actor];
  unit.combo = 0;
  unit.skills.clear();
  for (std::size_t index = 0; index < unit.cooldowns.size(); ++index) {
    if (--unit.cooldowns[index] <= 0) {
      unit.skills.push_back(&unit.kind().skills[index]);
    }
  }
  std::vector<Vec2> foes;
  for (const Unit& other : world_.units) {
    if (other.team != unit.team && other.is_alive()) {
      foes.push_back(other.position);
    }
  }
  world_.walks.update(unit.position, unit.move_radius() + 2, foes);
}

void Fight::carry_out(const wits::Bundle& bundle) {
  const std::size_t actor = actor_;
  for (const float number : {bundle.destination.x, bundle.destination.y, bundle.score}) {
    hash_.add(number);
  }
  hash_.add(bundle.skill);
  hash_.add(bundle.target);

  Unit& unit = world_.units[actor];
  spectator_->moves(world_, actor, std::exchange(unit.position, bundle.destination));
  unit.time_to_act = unit.kind().delay;
  unit.taunter = -1;
  wear_off(unit.debuffs, unit.debuff_turns);
  if (bundle.acts()) {
    const Skill& skill = *unit.skills[bundle.skill];
    unit.cooldowns[static_cast<std::size_t>(&skill - unit.kind().skills.data())] = skill.cooldown;
    if (skill.charge_time > 0) {
      unit.is_charging = true;
      unit.time_to_act += skill.charge_time / 2;
      world_.charges.push_back({{unit.team, unit.position, skill.range,
                                 static_cast<int>(bundle.target), skill.blockable},
                                &skill,
                                actor,
                                skill.charge_time});
    } else {
      land(skill, actor, bundle.target);
    }
  }
  wear_off(unit.buffs, unit.buff_turns);
  run_clock();
}

void Fight::release(const Charge& charge) {
  world_.units[charge.caster].is_charging = false;
  const auto target = static_cast<std::size_t>(charge.target);
  const Vec2 aim = world_.units[target].position;
  if (within(charge.position, aim, charge.range) && world_.in_sight(charge.position, aim) &&
      world_.terrain->no_pillar_between(charge.position, aim)) {
    land(*charge.skill, charge.caster,
         charge.blockable ? first_in_path(world_, charge.position, target) : target);
  } else {
    spectator_->lands(world_, charge.caster, *charge.skill, {});
  }
}

void Fight::land(const Skill& skill, std::size_t caster, std::size_t target) {
  const Unit user = world_.units[caster]; // as it was before the skill changed anything
  std::vector<Blow> blows;
  wits::for_each_touched(world_, skill, caster, user.position, target, [&](std::size_t index) {
    const wits::tactician::Effect effect = World::simulate(user, &skill, world_.units[index]);
    if (wits::would_change(effect, world_.units[index])) {
      blows.push_back(strike(skill, caster, index, effect));
    }
  });
  spectator_->lands(world_, caster, skill, blows);
}

Blow Fight::strike(const Skill& skill, std::size_t caster, std::size_t index,
                   const wits::tactician::Effect& effect) {
  Unit& unit = world_.units[index];
  const float before = unit.health;
  unit.health = wits::smaller(unit.health + effect.healing, unit.max_health());
  unit.buffs = (unit.buffs | effect.adds_buffs) & ~effect.removes_buffs;
  unit.debuffs = (unit.debuffs | effect.adds_debuffs) & ~effect.removes_debuffs;
  unit.buff_turns = effect.adds_buffs != 0 ? lasting_turns : unit.buff_turns;
  unit.debuff_turns = effect.adds_debuffs != 0 ? lasting_turns - 1 : unit.debuff_turns;
  unit.taunter = skill.taunts ? static_cast<int>(caster) : unit.taunter;
  const int combo = effect.combos ? ++unit.combo : 0;
  wound(index, effect.physical_damage + effect.magical_damage);
  return {index, effect, unit.health - before, combo};
}

void Fight::wound(std::size_t index, float amount) {
  Unit& unit = world_.units[index];
  unit.health = wits::larger(unit.health - amount, 0);
  hash_.add(unit.health);
  if (!unit.is_alive()) {
    unit.buffs = unit.debuffs = 0;
    unit.is_charging = false;
    std::erase_if(world_.charges, [&](const Charge& charge) { return charge.caster == index; });
    leader_ = 1 - unit.team;
  }
}

} // namespace skirmish
