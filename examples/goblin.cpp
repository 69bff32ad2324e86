// A goblin on a grid: weights decide what it does with its action points.
#include <wits/planner.hpp>

#include <cstdio>
#include <vector>

using namespace wits;

// [action]
struct Loot {
  static constexpr Cell chest{3, 0};

  static void intend(const auto& situation, const auto& want) {
    if (situation.actor().buffs == 0) {
      want(planner::Intent{.cost = 1});
    }
  }
  static std::optional<planner::Mark> from(const auto& situation, const planner::Intent&,
                                           Cell cell) {
    return situation.adjacent(cell, chest) ? std::optional{planner::Mark{chest}} : std::nullopt;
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
  using Goblin = Planner<Fixed<Attack, 80>, Dynamic<Heal, MissingHealth>, Fixed<Loot, 70>,
                         Dynamic<Flee, Outnumbered>>;

  GridScene scene{Grid{8, 4}};
  scene.units = {{.team = 0, .position = {0, 0}, .action_points = 9, .abilities = {{.cost = 2}}},
                 {.team = 1, .position = {6, 0}}};

  const Goblin goblin;
  std::vector<std::byte> scratch(goblin.scratch_size(scene));
  Generator generator{1};
  const auto turn = goblin.take_turn(scene, 0, scratch, generator, [&](const Plan& plan) {
    for (const Step& step : plan.steps) {
      if (step.kind == Step::Kind::walk) {
        scene.units[0].position = step.cell;
      } else if (plan.is<Loot>()) {
        scene.units[0].buffs = 1;
      } else if (plan.is<Attack>()) {
        scene.units[1].health -= 10;
      }
    }
    std::printf("%.*s for %g\n", static_cast<int>(plan.name.size()), plan.name.data(), plan.spent);
  });
  // [/turn]
  return turn ? 0 : 1;
}
