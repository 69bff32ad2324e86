// What an AI does that lists only weights, in games that each state a few rules.
#include "battlefield/game.hpp"
#include "support/catch.hpp"

namespace battlefield::defaults {
namespace {

using Mind = ai::Tactician<ai::Fixed<ai::ActionHealthTaken, 1>>;

struct Step {
  Vec2 position{};
  double cost = 0;
  float cover = 0;
};
const std::vector<Step> here(1);

template <class Ai = Mind>
ai::Bundle pick(const auto& scene, const auto& places) {
  wits::Generator generator{1};
  const wits::Result<ai::Bundle> bundle = Ai{}.decide(scene, 0, places, memory, generator);
  REQUIRE(bundle);
  return *bundle;
}

TEST_CASE("the ready-made types' rules are obeyed with nothing listed") {
  ai::Scene scene{{{.skills = {{.range = 9, .effect = {30}}}}, {.team = 1, .position = {4, 0}}}};
  ai::Skill& bow = scene.units[0].skills[0];
  CHECK(pick(scene, here).acts());
  SECTION("walls") { scene.walls = {{{2, -9}, {2, 9}}}; }
  SECTION("a least range") { bow.least_range = 6; }
  SECTION("uses left") { bow.uses_left = 0; }
  SECTION("a body in the way") {
    bow.blockable = true;
    scene.units.push_back({.position = {2, 0}});
  }
  CHECK_FALSE(pick(scene, here).acts());
}

struct Blow {
  float chance = 1;
  float damage = 0;
  float counter = 0;
  float on_actor = 0;
  unsigned adds_debuffs = 0;
  float shield = 0;
};

struct Weapon {
  Blow blow;
  ai::Shape shape{};
  float range = 9;
  ai::Targets targets{.foes = true};
  float cost = 1;
  float cooldown = 0;
};

struct Man {
  int team = 1;
  Vec2 position{};
  float health = 99;
  std::vector<Weapon> skills{};
  float action_points = 2;
  unsigned debuffs = 0;
};

struct Melee {
  std::vector<Man> units;
  static Blow simulate(const Man&, const Weapon& weapon, const Man&) { return weapon.blow; }
};

Melee melee(std::vector<Weapon> weapons, const std::vector<float>& foes) {
  Melee made{{{0, {}, 50, std::move(weapons)}}};
  for (const float health : foes) {
    made.units.push_back({1, {1, static_cast<float>(made.units.size())}, health});
  }
  return made;
}

using Wary = Mind::With<ai::Fixed<ai::ActionSelfDeath, -1000>>;
constexpr double per_point = 10. / 23; ///< The action category's share of a score.

TEST_CASE("chance and answers count unless they are overlooked") {
  const Melee gamble = melee({{{1, 30}}, {{0.05F, 31}}}, {99});
  CHECK(pick(gamble, here).skill == 0);
  CHECK(pick<Mind::With<ai::Overlook<ai::SeeChance>>>(gamble, here).skill == 1);

  const Melee deadly = melee({{{1, 30, 99}}}, {99});
  CHECK_FALSE(pick<Wary>(deadly, here).acts());
  CHECK(pick<Wary::With<ai::Overlook<ai::SeeRetaliation>>>(deadly, here).acts());
}

TEST_CASE("answers add up against the actor's health") {
  const ai::CircleAroundCaster cleave{9};
  CHECK(pick<Wary>(melee({{{1, 40, 30}, cleave}}, {99}), here).acts());
  SECTION("from two victims") {
    CHECK_FALSE(pick<Wary>(melee({{{1, 40, 30}, cleave}}, {99, 99}), here).acts());
  }
  SECTION("by the chance that both come") {
    // Half of 200 from each; 30 lost half of the time, and 50 and its life a quarter.
    CHECK(pick<Wary>(melee({{{0.5F, 400, 30}, cleave}}, {999, 999}), here).score ==
          Approx(per_point * (400 - 15 - 12.5 - 250)));
  }
  SECTION("from a recoil and a counter") {
    CHECK_FALSE(pick<Wary>(melee({{{1, 70, 30, 30}}}, {99}), here).acts());
  }
  SECTION("over the steps of a turn") {
    using Twice = Wary::With<ai::SpendActionPoints<2>>;
    CHECK(pick<Twice>(melee({{{1, 40, 30}}}, {99}), here).score == Approx(per_point * 10));
    CHECK(pick<Twice>(melee({{{1, 40, 20}}}, {99}), here).score == Approx(per_point * 40));
  }
}

TEST_CASE("nothing comes back from the fallen, and a status on the felled is worth nothing") {
  const Weapon recoiling{{1, 30, 0, 12}, ai::CircleAroundCaster{9}};
  CHECK(pick(melee({recoiling}, {99, 0, 0}), here).score == Approx(per_point * 18));

  using Poisoner = Mind::With<ai::Fixed<ai::ActionDebuff, 5>>;
  const Weapon venom{{.damage = 10, .adds_debuffs = 1}};
  CHECK(pick<Poisoner>(melee({venom}, {11}), here).score == Approx(per_point * 15));
  CHECK(pick<Poisoner>(melee({venom}, {10}), here).score == Approx(per_point * 10));
}

struct Shielding {
  static float action(const auto& hit) {
    if constexpr (requires { hit.effect.shield; }) {
      return hit.help(hit.effect.shield);
    } else {
      return 0;
    }
  }
};

TEST_CASE("a skill that a listed policy values is offered") {
  const Weapon ward{.blow = {.chance = 0.5F, .shield = 30}, .targets = {.self = true}};
  const Melee scene = melee({{{1, 1}}, ward}, {99});
  CHECK(pick<Mind::With<ai::Fixed<Shielding, 1>>>(scene, here).score == Approx(per_point * 15));
  CHECK(pick(scene, here).skill == 0);
}

using Spender = Mind::With<ai::SpendActionPoints<2>, ai::Fixed<ai::MoveToCover, 1>>;

TEST_CASE("a skill with a cool-down is planned once") {
  const Melee scene = melee({{.blow = {1, 5}, .cooldown = 3}, {.blow = {1, 8}, .cost = 2}}, {99});
  CHECK(pick<Spender>(scene, here).skill == 1);
}

TEST_CASE("an exactly affordable turn is afforded, and no dearer one") {
  for (int walk = 1; walk < 30; ++walk) {
    CAPTURE(walk);
    Melee scene =
        melee({{.blow = {1, 5}, .range = 1, .cost = static_cast<float>(30 - walk) / 10}}, {99});
    scene.units[0].action_points = 3;
    CHECK(pick<Spender>(scene, std::vector<Step>{{}, {{1, 0}, walk / 10.}}).acts());
    CHECK_FALSE(pick<Spender>(scene, std::vector<Step>{{}, {{1, 0}, walk / 10. + 0.01}}).acts());
  }
}

TEST_CASE("a point that is left after a move is used, and a free move is not repeated") {
  Melee scene = melee({{{1, 5}}}, {99});
  scene.units[1].position.x = 50;
  const double cost = GENERATE(1., 0.);
  const auto places = [&] {
    const Vec2 at = scene.units[0].position;
    return std::vector<Step>{{at}, {at + Vec2{1, 0}, cost, 1}};
  };
  std::string steps;
  const auto perform = [&](const ai::Bundle& step) {
    steps += step.acts() ? "shoot " : "move ";
    scene.units[0].position = step.destination;
    scene.units[0].action_points -=
        static_cast<float>(cost * step.moves) + (step.acts() ? 2.F : 0.F);
    scene.units[1].position.x = 5; // It comes into view.
    return !step.acts();
  };
  wits::Generator generator{1};
  CHECK(Spender{}.take_turn(scene, 0, places, memory, generator, perform));
  CHECK(steps == "move shoot ");

  scene.units[0].skills.clear();
  scene.units[0].action_points = 2;
  steps.clear();
  CHECK(Spender{}.take_turn(scene, 0, places, memory, generator, perform));
  CHECK(steps == (cost > 0 ? "move move " : "move "));
}

TEST_CASE("no move follows a skill that ends the turn") {
  using Skirmisher = Mind::With<ai::CanMoveAfterActing, ai::Fixed<ai::MoveFromNearestFoe, 1>>;
  const bool ends_turn = GENERATE(false, true);
  const ai::Scene scene{{{.skills = {{.range = 2, .effect = {30}, .ends_turn = ends_turn}}},
                         {.team = 1, .position = {2, 0}}}};
  const ai::Bundle bundle = pick<Skirmisher>(scene, lattice);
  CHECK((bundle.acts() && bundle.moves_after != ends_turn));
}

struct OnlyInCover {
  static bool reaches_from(const auto& aim, const Step& place) {
    return place.cover > 0 && aim.point == place.position;
  }
};

TEST_CASE("a game's own reach is asked about a skill on the actor, from each place") {
  using Healer = ai::Tactician<OnlyInCover, ai::Fixed<ai::ActionHeal, 1>>;
  const ai::Scene scene{
      {{.health = 50, .skills = {{.targets = {.self = true}, .effect = {.healing = 9}}}}}};
  CHECK_FALSE(pick<Healer>(scene, std::vector<Step>{{}, {{1, 0}}}).acts());
  const ai::Bundle bundle = pick<Healer>(scene, std::vector<Step>{{}, {{1, 0}, 0, 1}});
  CHECK((bundle.acts() && bundle.place == 1));
}

TEST_CASE("a grenade finds the cell between two foes behind any crowd") {
  using Thrower = Mind::With<ai::Squares<>, ai::AimAtGround>;
  Melee scene = melee({{{1, 30}, ai::CircleAroundTarget{1}, 40}}, {99, 99});
  scene.units[1].position = {30, 1};
  scene.units[2].position = {30, -1};
  const int team = GENERATE(0, 1);
  for (int index = 0; index < 64; ++index) {
    scene.units.push_back({team, ai::Squares<3>::centre(index / 8 - 8, index % 8 - 4)});
  }
  CHECK(pick<Thrower>(scene, here).score == Approx(per_point * 60));
}

struct Foggy : ai::Scene {
  static ai::Stance stance(const ai::Unit& /*actor*/, const ai::Unit& unit) {
    return static_cast<ai::Stance>(unit.team);
  }
};

TEST_CASE("an unseen unit draws nobody toward it in a scene that derives from the ready-made one") {
  const Foggy scene{{{{}, {.team = 3, .position = {-6, 0}}, {.team = 1, .position = {20, 0}}}}};
  CHECK(pick<ai::Tactician<ai::Fixed<ai::MoveAlongPath, 1>>>(scene, lattice).destination.x == 5);
}

} // namespace
} // namespace battlefield::defaults

// Inside an Adapter, the kit's plain nouns do not hide a game's own.
struct Unit {
  int hit_points;
};
struct Shape {};
template <>
struct wits::Adapter<Unit> {
  static int health(const Unit& unit) { return unit.hit_points; }
  static Shape shape(const Unit& /*unit*/) { return ::Shape{}; }
};
static_assert(wits::fact::health.known<Unit>);
