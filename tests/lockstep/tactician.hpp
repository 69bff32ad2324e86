// Every stock modifier and shape, on fields with obstacles and charged skills.
#pragma once

#include "hash.hpp"

#include <wits/selectors/softmax.hpp>
#include <wits/tactician.hpp>

#include <array>
#include <vector>

namespace lockstep {

inline wits::tactician::Vec2 random_place(Dice& dice) {
  return {dice.real(-9, 9), dice.real(-9, 9)};
}

inline wits::tactician::Skill random_skill(Dice& dice, wits::tactician::Shape shape) {
  const bool helps = dice.one_in(3);
  return {.shape = shape,
          .range = dice.real(2, 9),
          .targets = {.foes = !helps, .allies = helps, .self = helps, .fallen = helps},
          .needs_sight = !dice.one_in(4),
          .charge_time = dice.real(0, 2),
          .effect = {.physical_damage = helps ? 0 : dice.real(0, 30),
                     .magical_damage = helps ? 0 : dice.real(0, 20),
                     .healing = helps ? dice.real(5, 40) : 0,
                     .adds_buffs = helps ? dice.flags() : 0,
                     .adds_debuffs = helps ? 0 : dice.flags(),
                     .removes_buffs = helps ? 0 : dice.flags(),
                     .removes_debuffs = helps ? dice.flags() : 0,
                     .revives = helps,
                     .combos = dice.one_in(4)}};
}

inline wits::tactician::Scene random_field(Dice& dice) {
  wits::tactician::Scene scene;
  for (int index = 0; index < 11; ++index) {
    scene.units.push_back({.team = index % 2,
                           .position = random_place(dice),
                           .move_radius = dice.real(1, 6),
                           .health = index > 0 && dice.one_in(8) ? 0 : dice.real(1, 100),
                           .buffs = dice.flags(),
                           .debuffs = dice.flags(),
                           .is_charging = dice.one_in(4),
                           .time_to_act = dice.real(0, 3),
                           .taunter = dice.whole(-9, 9)});
  }
  for (const wits::tactician::Shape shape :
       {wits::tactician::Shape{}, wits::tactician::Shape{wits::CircleAroundTarget{dice.real(1, 3)}},
        wits::tactician::Shape{wits::CircleAroundCaster{dice.real(1, 4)}},
        wits::tactician::Shape{wits::tactician::Line{dice.real(0, 1)}},
        wits::tactician::Shape{wits::tactician::Cone{dice.real(20, 200)}}}) {
    scene.units[0].skills.push_back(random_skill(dice, shape));
  }
  for (int index = 0; index < 4; ++index) {
    scene.obstacles.push_back({random_place(dice), dice.real(0, 2)});
    scene.charges.push_back(
        {index % 2, random_place(dice), dice.real(2, 12), 2 * dice.whole(0, 1), dice.one_in(2)});
  }
  return scene;
}

inline Hash hash_tactician() {
  Hash hash;
  const auto add = [&](const wits::Bundle& bundle) {
    hash.add(bundle.destination.x, bundle.destination.y, bundle.moves, bundle.skill, bundle.target,
             bundle.score);
  };
  Dice dice{wits::Generator{1}};
  wits::Generator generator{2};
  const wits::Pattern pattern = wits::Pattern::rings(301);
  std::vector<std::byte> scratch(wits::tactician::scratch_size());
  for (int round = 0; round < 200; ++round) {
    wits::TunableTactician::With<wits::Softmax<wits::tunable(0.1)>> ai;
    wits::for_each_knob(ai, [&](const wits::KnobPath& /*path*/, auto& weight) {
      if (!weight.set(dice.real(-1, 3))) {
        hash.add(weight.set(dice.real(0, 1)).error().problem);
      }
    });
    const wits::tactician::Scene scene = random_field(dice);
    if (const auto bundle = ai.decide(scene, 0, pattern, scratch, generator);
        hash.add_status(bundle)) {
      add(*bundle);
    }
    std::array<wits::Bundle, 8> best;
    if (const auto ranked = ai.rank(scene, 0, pattern, scratch, best); hash.add_status(ranked)) {
      for (const wits::Bundle& bundle : *ranked) {
        add(bundle);
      }
    }
  }
  hash.add(generator.state());
  return hash;
}

} // namespace lockstep
