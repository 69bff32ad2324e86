// A small game for each kit, behind one face. Each AI draws at random, and lists at weight 0 a
// policy that cannot be instantiated.
#pragma once

#include <wits/planner.hpp>
#include <wits/tactician.hpp>
#include <wits/trainer.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace games {

using namespace wits;

template <class Never>
struct Poisoned {
  static_assert(sizeof(Never) == 0, "this policy must never be instantiated");
};
using Off = Fixed<Poisoned<int>, 0>;

inline constexpr std::size_t actors = 2;

std::string spelt(auto... numbers) { return ((std::to_string(numbers) + ' ') + ...); }

struct Skirmish {
  static constexpr tactician::Skill bow{.range = 7, .effect = {.physical_damage = 30}};

  Tactician<Off, Tunable<ActionDamage, 1>, Fixed<Sum<Off, MoveAny>, 0.1>, Fixed<Intelligence, 0.8>,
            LaneWidth<1>>
      ai;
  tactician::Scene scene{.units = {{.team = 0, .position = {0, 0}, .skills = {bow}},
                                   {.team = 1, .position = {8, 2}, .skills = {bow, bow}}},
                         .obstacles = {{{4, 1}, 1}}};
  Pattern pattern = Pattern::rings(64);

  void fell(std::size_t actor) { scene.units[actor].health = 0; }
  [[nodiscard]] std::size_t scratch_size() const {
    return decltype(ai)::scratch_size(scene, pattern);
  }

  Result<std::string> decide(std::size_t actor, std::span<std::byte> scratch,
                             Generator& generator) const {
    const Result<Bundle> bundle = ai.decide(scene, actor, pattern, scratch, generator);
    if (!bundle) {
      return bundle.error();
    }
    return spelt(bundle->destination.x, bundle->destination.y, bundle->skill, bundle->target);
  }
};

struct Dungeon {
  static constexpr GridAbility sword{};
  static constexpr GridAbility sling{.purpose = Purpose::shoot, .range = 3};

  Planner<Off, Tunable<planner::Attack, 60>, Fixed<RangedAttack, 40>, StayOnTask, WeightedRandom>
      ai;
  GridScene scene{planner::Grid{9, 5},
                  {{.team = 0, .position = {0, 0}, .abilities = {sword, sling}},
                   {.team = 1, .position = {8, 3}, .abilities = {sling, sword}}}};

  void fell(std::size_t actor) { scene.units[actor].health = 0; }
  [[nodiscard]] std::size_t scratch_size() const { return ai.scratch_size(scene); }

  Result<std::string> decide(std::size_t actor, std::span<std::byte> scratch,
                             Generator& generator) const {
    const Result<Plan> plan = ai.decide(scene, actor, Budget{12}, scratch, generator);
    if (!plan) {
      return plan.error();
    }
    std::string text{plan->name};
    for (const Step& step : plan->steps) {
      text += spelt(step.cell.x, step.cell.y);
    }
    return text;
  }
};

struct Duel {
  Trainer<Off, SeePower, WeightedRandom> ai;
  trainer::Battle battle;

  Duel() {
    const std::vector<trainer::Move> moves{{"Jab", 0, 40}, {"Hook", 0, 60}};
    for (auto& bank : battle.banks) {
      bank.creatures = {{.name = "Boxer", .slot = 0, .moves = moves}};
    }
  }

  void fell(std::size_t actor) { battle.banks[actor].creatures[0].health = 0; }
  static std::size_t scratch_size() { return 0; }

  Result<std::string> decide(std::size_t actor, std::span<std::byte> /*scratch*/,
                             Generator& generator) const {
    const auto action = ai.decide(battle, {.bank = static_cast<int>(actor)}, 0, generator);
    if (!action) {
      return action.error();
    }
    return spelt(action->index, action->target_bank);
  }
};

} // namespace games
