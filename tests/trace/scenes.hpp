// One small decision of each kit, whose numbers can be worked out by hand.
#pragma once

#include <wits/curves.hpp>
#include <wits/planner.hpp>
#include <wits/selectors.hpp>
#include <wits/trace.hpp>
#include <wits/trainer.hpp>
#include <wits/utility.hpp>

#include <string>
#include <vector>

namespace scenes {

using namespace wits;

struct Villager {
  const char* name = "Miller";
  float hunger = 0.5F;
  float fatigue = 0.25F;
  bool sees_wolf = false;
};

struct Hunger {
  static float measure(const Villager& me) { return me.hunger; }
};
struct Fatigue {
  static float measure(const Villager& me) { return me.fatigue; }
};
struct SeesWolf {
  static bool allows(const Villager& me) { return me.sees_wolf; }
};

struct Eat : Option<Hunger> {};
struct Sleep : Option<Consider<Tunable<Fatigue, 2>, Polynomial<2>>> {};
struct Work : Option<Consider<Fatigue, Linear<-1, 1>>> {};
struct Hide : Option<SeesWolf> {};
using Mind = Utility<Tunable<Eat, 1>, Sleep, Tunable<Work, 0.5>, Hide>;

struct Tool : GridAbility {
  std::string name;
};
struct Fighter : planner::Character {
  std::string name;
  std::vector<Tool> abilities;
};
struct Cave {
  planner::Grid grid;
  std::vector<Fighter> units;
};

using Goblin = Planner<Tunable<planner::Attack, 80>, Tunable<planner::Heal, 20>,
                       Averaged<planner::Heal, MissingHealth>, Fixed<planner::Buff, 10>>;

/// The goblin is two steps from striking the hero, and has a potion.
inline Cave cave() {
  Cave cave{planner::Grid{5, 2},
            {{{.team = 0, .position = {0, 0}, .health = 40},
              "goblin",
              {{{.cost = 3}, "club"}, {{.purpose = Purpose::heal, .cost = 2}, "potion"}}},
             {{.team = 1, .position = {3, 0}}, "hero", {}}}};
  cave.grid.set({1, 1}, planner::Grid::wall);
  cave.grid.set({4, 1}, planner::Grid::water);
  return cave;
}

struct FinishOff {
  static float factor(const auto& use) { return use.target->health < 20 ? 3.F : 1.F; }
};

using Rival = Trainer<Tunable<FinishOff, 0.5>>;

/// A double battle, in which one of the hound's moves is spent.
inline trainer::Battle battle() {
  trainer::Battle battle{.turn = 4};
  battle.banks[0].creatures = {{.name = "Burrbuck", .slot = 0, .health = 10}};
  battle.banks[1].creatures = {
      {.name = "Kilnhound", .slot = 0, .moves = {{.name = "Bite"}, {.name = "Roar", .pp = 0}}},
      {.name = "Coilcat", .slot = 1, .moves = {{.name = "Scratch"}}},
      {.name = "Tuftle"}};
  return battle;
}

inline const trace::Option& labelled(const trace::Decision& decision, std::string_view label) {
  static const trace::Option missing{"missing"};
  const auto found =
      std::find_if(decision.options.begin(), decision.options.end(),
                   [&](const trace::Option& option) { return option.label == label; });
  return found != decision.options.end() ? *found : missing;
}

inline trace::GlossaryEntry described(const Trace& trace, std::string_view name) {
  const auto found =
      std::find_if(trace.glossary.begin(), trace.glossary.end(),
                   [&](const trace::GlossaryEntry& entry) { return entry.name == name; });
  return found != trace.glossary.end() ? *found : trace::GlossaryEntry{"missing"};
}

inline float total_of(const std::vector<trace::Term>& terms) {
  float total = 0;
  for (const trace::Term& term : terms) {
    total += term.contribution;
  }
  return total;
}

} // namespace scenes
