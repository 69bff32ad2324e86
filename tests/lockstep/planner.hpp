// Whole turns with every stock action, on grids with walls and rough ground.
#pragma once

#include "hash.hpp"

#include <wits/planner.hpp>

#include <vector>

namespace lockstep {

inline wits::GridScene random_dungeon(Dice& dice) {
  constexpr int side = 14;
  wits::GridScene scene{wits::planner::Grid{side, side}};
  for (int index = 0; index < 50; ++index) {
    const wits::planner::Cell cell{dice.whole(0, side - 1), dice.whole(0, side - 1)};
    const auto cost = static_cast<std::uint8_t>(dice.whole(0, 3));
    scene.grid.set(cell, {cost, cost == 0});
  }
  for (int index = 0; index < 7; ++index) {
    const wits::planner::Cell cell{2 * index, dice.whole(0, side - 1)};
    scene.grid.set(cell, {});
    scene.units.push_back({.team = index % 2,
                           .position = cell,
                           .health = dice.whole(1, 100),
                           .action_points = dice.real(3, 12)});
  }
  using enum wits::Purpose;
  for (const wits::Purpose purpose : {strike, shoot, heal, buff, nuke}) {
    scene.units[2].abilities.push_back({.purpose = purpose,
                                        .cost = dice.real(1, 4),
                                        .range = purpose == strike ? 1 : dice.real(2, 7),
                                        .blast_radius = purpose == nuke ? dice.real(1, 3) : 0,
                                        .buffs = purpose == buff ? 1U : 0U});
  }
  return scene;
}

/// The same, with armed foes, a wounded actor, fire, and more walls and allies in the way.
inline wits::GridScene harsh_dungeon(Dice& dice) {
  wits::GridScene scene = random_dungeon(dice);
  for (int index = 0; index < 60; ++index) {
    const wits::planner::Cell cell{dice.whole(0, 13), dice.whole(0, 13)};
    scene.grid.set(cell, index % 2 == 0 ? wits::planner::Grid::water : wits::GridTile{1, false, 2});
  }
  for (wits::GridAbility& ability : scene.units[2].abilities) {
    ability.uses_left = dice.whole(1, 3);
    ability.power = dice.real(5, 80);
  }
  const std::vector<wits::GridAbility> arsenal = scene.units[2].abilities;
  for (wits::planner::Character& unit : scene.units) {
    unit.abilities.push_back(arsenal[static_cast<std::size_t>(dice.whole(0, 1))]);
    unit.abilities.back().power = dice.real(5, 40);
  }
  scene.units[2].health = dice.whole(1, 60);
  return scene;
}

template <class Ai>
void hash_turns(Hash& hash, wits::GridScene (*make_scene)(Dice&) = random_dungeon) {
  Dice dice{wits::Generator{5}};
  wits::Generator generator{6};
  for (int round = 0; round < 150; ++round) {
    Ai ai;
    wits::for_each_knob(ai, [&](const wits::KnobPath& /*path*/, auto& weight) {
      if constexpr (requires { weight.set(0.F); }) {
        if (!weight.set(dice.real(2, 100))) {
          hash.add(weight.set(dice.real(0, 1)).error().problem);
        }
      }
    });
    wits::GridScene scene = make_scene(dice);
    std::vector<std::byte> scratch(ai.scratch_size(scene));
    const auto budget = ai.take_turn(scene, 2, scratch, generator, [&](const wits::Plan& plan) {
      hash.add(plan.action, plan.ability, plan.target, plan.weight, plan.cost, plan.spent);
      for (const wits::Step& step : plan.steps) {
        hash.add(step.kind, step.cell.x, step.cell.y, step.cost);
        if (step.kind == wits::Step::Kind::walk) {
          scene.units[2].position = step.cell;
        }
      }
    });
    if (hash.add_status(budget)) {
      hash.add(budget->action_points);
    }
  }
  hash.add(generator.state());
}

inline Hash hash_planner() {
  Hash hash;
  hash_turns<wits::TunablePlanner>(hash);
  hash_turns<wits::TunablePlanner::With<wits::WeightedRandom>>(hash);
  return hash;
}

inline Hash hash_planner_tactics() {
  namespace ai = wits::planner;
  Hash hash;
  hash_turns<
      ai::TunablePlanner::With<ai::Tunable<ai::KeepDistance, 0>, ai::Fixed<ai::AvoidDanger, 0.7>,
                               ai::ClearShot, ai::SaveLastUses>>(hash, harsh_dungeon);
  return hash;
}

} // namespace lockstep
