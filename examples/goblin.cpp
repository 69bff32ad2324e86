// A goblin on a grid: weights decide what it does with its action points.
#include <wits/planner.hpp>

#include <cstdio>
#include <vector>

namespace ai = wits::planner;

// [action]
struct Loot {
  static constexpr ai::Cell chest{3, 0};

  static void intend(const auto& situation, const auto& want) {
    if (situation.actor().buffs == 0) {
      want(ai::Intent{.cost = 1, .range = 1.5F, .goal = chest});
    }
  }
  static std::optional<ai::Mark> from(const auto& situation, const ai::Intent&, ai::Cell cell) {
    return situation.adjacent(cell, chest) ? std::optional{ai::Mark{chest}} : std::nullopt;
  }
};
// [/action]

// [weight]
struct Outnumbered {
  static float weight(const auto& situation, const auto& /*unit*/) {
    return situation.foes().size() > situation.allies().size() ? 90 : 30;
  }
};
// [/weight]

int main() {
  // [turn]
  using Goblin = ai::Planner<ai::Fixed<ai::Attack, 80>, ai::Dynamic<ai::Heal, ai::MissingHealth>,
                             ai::Fixed<Loot, 70>, ai::Dynamic<ai::Flee, Outnumbered>>;

  ai::GridScene scene{ai::Grid{8, 4}};
  scene.units = {{.team = 0, .position = {0, 0}, .action_points = 9, .abilities = {{.cost = 2}}},
                 {.team = 1, .position = {6, 0}}};

  const Goblin goblin;
  std::vector<std::byte> scratch(goblin.scratch_size(scene));
  ai::Generator generator{1};
  const auto turn = goblin.take_turn(scene, 0, scratch, generator, [&](const ai::Plan& plan) {
    for (const ai::Step& step : plan.steps) {
      if (step.kind == ai::Step::Kind::walk) {
        scene.units[0].position = step.cell;
      } else if (plan.is<Loot>()) {
        scene.units[0].buffs = 1;
      } else if (plan.is<ai::Attack>()) {
        scene.units[1].health -= 10;
      }
    }
    std::printf("%.*s for %g\n", static_cast<int>(plan.name.size()), plan.name.data(), plan.spent);
  });
  // [/turn]
  return turn ? 0 : 1;
}
