// A look-ahead with dice: at once, over frames, and shared among workers.
#pragma once

#include "tactician.hpp"

#include <wits/look_ahead.hpp>

#include <array>
#include <vector>

namespace lockstep::ahead {

namespace ai = wits::tactician;

struct Fight : ai::Scene {
  std::size_t actor = 0;
};

struct Rules {
  const ai::Pattern* pattern;

  auto next(const Fight& fight, const auto& ask) const {
    const ai::Scene& scene = fight;
    return ask(scene, fight.actor, *pattern, ask.scratch);
  }

  static void apply(Fight& fight, const ai::Bundle& bundle, ai::Generator& dice) {
    ai::Unit& actor = fight.units[fight.actor];
    actor.position = bundle.destination;
    if (bundle.acts() && dice.chance(0.7F)) {
      fight.units[bundle.target].health -= actor.skills[bundle.skill].effect.physical_damage;
    }
    for (std::size_t tries = 0; tries == 0 || (tries < 6 && fight.units[fight.actor].health <= 0);
         ++tries) {
      fight.actor = (fight.actor + 1) % fight.units.size();
    }
  }
};

struct ResultHasher : wits::NoTracer {
  Hash* hash;
  void tried(const ai::Bundle& bundle, const wits::CandidateResult& result) const {
    hash->add(bundle.score, result.rollouts, result.value, result.lead, result.margin);
  }
};

/// Gives no choices if the three ways differ.
inline Hash hash_look_ahead() {
  using Mind = ai::Tactician<ai::Fixed<ai::ActionDamage, 1>, ai::Fixed<ai::MoveTowardEnemies, 2>,
                             ai::Fixed<ai::LookAheadSteps, 200>, ai::Fixed<ai::LookAheadDepth, 5>>;
  const Mind mind;
  const ai::Pattern pattern = ai::Pattern::rings(40);
  // The workers run backwards, as threads might. Not every platform here has threads.
  const auto backwards = [](std::size_t count, const auto& job) {
    while (count-- > 0) {
      job(count);
    }
  };
  Hash hash;
  Dice dice{wits::Generator{24}};
  for (std::uint64_t round = 0; round < 12; ++round) {
    Fight fight;
    for (int index = 0; index < 6; ++index) {
      fight.units.push_back(
          {.team = index % 2,
           .position = random_place(dice),
           .health = dice.real(20, 60),
           .skills = {
               {.range = dice.real(1, 3), .effect = {.physical_damage = dice.real(20, 30)}},
               {.range = dice.real(4, 8), .effect = {.physical_damage = dice.real(5, 15)}}}});
    }
    std::array spares{fight, fight, fight};
    std::vector<std::byte> scratch(wits::look_ahead_size(Mind::scratch_size(fight, pattern), 3));
    const wits::LookAhead look_ahead{Rules{&pattern}, spares, scratch};
    std::array generators{wits::Generator{round}, wits::Generator{round}, wits::Generator{round}};

    const auto at_once = look_ahead.decide(mind, fight, 0, generators[0], ResultHasher{{}, &hash});
    auto in_frames = look_ahead.start(mind, fight, 0, generators[1]);
    while (!in_frames.advance(7)) {
    }
    const auto shared = look_ahead.decide_in_parallel(mind, fight, 0, generators[2], backwards);
    for (const wits::Result<ai::Bundle>& bundle : {at_once, in_frames.best_so_far(), shared}) {
      if (!hash.add_status(bundle) || *bundle != *at_once) {
        return {};
      }
      hash.add(bundle->destination.x, bundle->destination.y, bundle->skill, bundle->target);
    }
  }
  return hash;
}

} // namespace lockstep::ahead
