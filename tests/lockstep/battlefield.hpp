// The Tactician's capabilities and their modifiers, on open ground and on hexes, and in a squad.
#pragma once

#include "tactician.hpp"

namespace lockstep::battlefield {

namespace ai = wits::tactician;

struct Hex {
  ai::Vec2 position;
  float height;
  float cost;
  float cover;
};

struct Outcome : ai::Effect {
  float chance;
  float counter;
};

struct Field : ai::Scene {
  static ai::Stance stance(const ai::Unit& /*actor*/, const ai::Unit& unit) {
    return static_cast<ai::Stance>(unit.team + (unit.is_charging ? 2 : 0));
  }
  static std::array<Outcome, 2> simulate(const ai::Unit& /*actor*/, const ai::Skill& skill,
                                         const ai::Unit& unit) {
    return {{{skill.effect, 0.6F, unit.time_to_act}, {{.physical_damage = 45}, 0.15F, 0}}};
  }
  static std::array<Outcome, 2> simulate_from(const ai::Unit& actor, const Hex& hex,
                                              const ai::Skill& skill, const ai::Unit& unit) {
    auto outcomes = simulate(actor, skill, unit);
    outcomes[1].physical_damage += 10 * hex.height;
    outcomes[1].chance += 0.1F * hex.height;
    return outcomes;
  }
  static auto chances(const ai::Unit& /*actor*/, const auto& from, const ai::Skill& /*skill*/,
                      const ai::Unit& unit) {
    const auto hit = ai::clamped(0.6F - 0.03F * distance(from.position, unit.position), 0, 1);
    return std::array{hit, 0.2F * from.read(&Hex::height)};
  }
  static float way_cost(const ai::Unit& /*actor*/, const Hex& from, const Hex& to) {
    return ai::PointyHexes<>::steps(from.position, to.position) / 3;
  }
};

using Weights =
    ai::Set<ai::Fixed<ai::MoveFromNearestFoe, 0.3>, ai::Fixed<ai::MoveToIdealRange, 0.7>,
            ai::Fixed<ai::MoveExposure, -0.004>, ai::Fixed<ai::ActionHealthTaken, 0.02>,
            ai::Fixed<ai::ActionKill, 0.9>, ai::Fixed<ai::ActionHeal, 1.1>,
            ai::Fixed<ai::ActionSelfHarm, -0.01>, ai::Fixed<ai::ActionSelfDeath, -3>,
            ai::Fixed<ai::TargetThreat, 0.2>, ai::Fixed<ai::Intelligence, 0.95>>;
using OnHexes =
    ai::Set<Weights, ai::PointyHexes<>, ai::Fixed<ai::MoveToCover, 0.4>, ai::CanMoveAfterActing>;

using Roamer =
    ai::Tactician<Weights, ai::Overlook<ai::SeePlace, ai::SeeChanceByPlace>, ai::AimAtGround>;
using Rider = ai::Tactician<OnHexes, ai::Overlook<ai::SeePlace>, ai::AimAtGround>;
using Veteran =
    ai::Tactician<OnHexes, ai::Overlook<ai::SeeChanceByPlace>, ai::SpendActionPoints<2>>;
using Hasty = Veteran::With<ai::Fixed<ai::StepLimit, 12>>;

inline std::vector<Hex> hexes_round(ai::Vec2 start, Dice& dice) {
  std::vector<Hex> hexes;
  for (int row = -3; row <= 3; ++row) {
    for (int column = -3; column <= 3; ++column) {
      const ai::Vec2 position = start + ai::PointyHexes<>::centre(column, row);
      hexes.push_back({position, dice.real(0, 2), ai::PointyHexes<>::steps(start, position) / 3,
                       dice.real(0, 1)});
    }
  }
  return hexes;
}

inline Hash hash_battlefield() {
  Hash hash;
  const auto add = [&](const wits::Bundle& bundle) {
    hash.add(bundle.destination.x, bundle.destination.y, bundle.skill, bundle.target, bundle.score,
             bundle.place, bundle.aim.x, bundle.aim.y, bundle.end_place, bundle.is_cut_short);
  };
  Dice dice{wits::Generator{3}};
  wits::Generator generator{4};
  const wits::Pattern pattern = wits::Pattern::rings(101);
  const Rider rider;
  const Veteran veteran;
  std::vector<std::byte> scratch(std::size_t{1} << 22U);
  for (int round = 0; round < 40; ++round) {
    Field field{random_field(dice)};
    field.walls.push_back({random_place(dice), random_place(dice)});
    for (ai::Skill& skill : field.units[0].skills) {
      skill.least_range = dice.real(0, 2);
      skill.blockable = dice.one_in(2);
    }
    field.units[1].skills = field.units[2].skills = field.units[0].skills;
    const std::array hexes{hexes_round(field.units[0].position, dice),
                           hexes_round(field.units[2].position, dice)};
    for (const auto& bundle : {Roamer{}.decide(field, 0, pattern, scratch, generator),
                               rider.decide(field, 0, hexes[0], scratch, generator),
                               veteran.decide(field, 0, hexes[0], scratch, generator),
                               Hasty{}.decide(field, 0, hexes[0], scratch, generator)}) {
      if (hash.add_status(bundle)) {
        add(*bundle);
      }
    }
    const std::array squad{ai::Member{rider, field, 0, hexes[0]},
                           ai::Member{rider, field, 2, hexes[1]}};
    if (const auto order = ai::next_order(squad, scratch); hash.add_status(order)) {
      hash.add(order->actor);
      add(order->bundle);
    }
  }
  return hash;
}

} // namespace lockstep::battlefield
