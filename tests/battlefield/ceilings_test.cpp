// The bounds that the stock modifiers' corners give, against asking about every condition.
#include "support/catch.hpp"

#include <wits/tactician.hpp>

#include <array>
#include <cmath>
#include <vector>

namespace battlefield::ceilings {
namespace {

namespace ai = wits::tactician;

/// As a game's own, a modifier has no corners, so wits rates it on every condition.
template <class Stock>
struct Own {
  static float action(const auto& hit) { return static_cast<float>(Stock::action(hit)); }
};

template <class Stock>
using Same = Stock;

template <template <class> class As>
using Mind =
    ai::Tactician<ai::Squares<>, ai::SpendActionPoints<3>, ai::Fixed<As<ai::ActionHealthTaken>, 1>,
                  ai::Fixed<As<ai::ActionKill>, 6>, ai::Fixed<As<ai::ActionHeal>, 12>,
                  ai::Fixed<As<ai::ActionRevive>, 20>, ai::Fixed<As<ai::ActionDebuff>, 2>>;

/// Each skill lands whole, or has only half its damage, or misses.
struct Chancy : ai::Scene {
  struct Outcome : ai::Effect {
    float chance;
  };

  static std::array<Outcome, 2> simulate(const ai::Unit& /*actor*/, const ai::Skill& skill,
                                         const ai::Unit& /*unit*/) {
    std::array outcomes{Outcome{skill.effect, 0.5F}, Outcome{skill.effect, 0.25F}};
    outcomes[1].physical_damage /= 2;
    return outcomes;
  }
};

template <class Scene>
Scene random_scene(wits::Generator& random) {
  const auto below = [&](std::uint32_t count) { return static_cast<float>(random.below(count)); };
  Scene scene;
  for (int index = 0; index < 6; ++index) {
    scene.units.push_back({.team = index / 3,
                           .position = {static_cast<float>(index), below(3)},
                           .health = index > 0 && random.chance(0.2F) ? 0 : 1 + below(16),
                           .max_health = 16,
                           .action_points = 3});
  }
  for (int index = 0; index < 3; ++index) {
    const bool helps = random.chance(0.35F);
    const bool revives = helps && random.chance(0.5F);
    scene.units[0].skills.push_back(
        {.shape = random.chance(0.5F) ? ai::Shape{ai::CircleAroundTarget{1}} : ai::Shape{},
         .range = 9,
         .targets = {.foes = true, .allies = true, .self = true, .fallen = revives},
         .effect = {.physical_damage = helps ? below(3) - 1 : below(9),
                    .healing = helps ? below(8) : 0,
                    .adds_debuffs = random.chance(0.25F) ? 1U : 0U,
                    .removes_debuffs = random.chance(0.1F) ? 1U : 0U,
                    .revives = revives}});
  }
  return scene;
}

struct Place {
  ai::Vec2 position;
  float cost = 0;
};

template <class Ai>
float best_score(const auto& scene) {
  const std::array places{Place{scene.units[0].position}};
  std::vector<std::byte> scratch(Ai::scratch_size(scene, places));
  wits::Generator generator;
  const auto pick = Ai{}.decide(scene, 0, places, scratch, generator);
  REQUIRE(pick);
  return pick->score;
}

TEMPLATE_TEST_CASE("no ceiling hides the best turn of blows, heals and revivals", "", ai::Scene,
                   Chancy) {
  wits::Generator random{7};
  for (int count = 0; count < 1000; ++count) {
    const auto scene = random_scene<TestType>(random);
    CAPTURE(count);
    REQUIRE(std::abs(best_score<Mind<Same>>(scene) - best_score<Mind<Own>>(scene)) < 1e-3F);
  }
}

} // namespace
} // namespace battlefield::ceilings
