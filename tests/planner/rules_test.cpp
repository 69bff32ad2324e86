// The rules that an ability's facts state, which no AI lists.
#include "planner/stage.hpp"

#include <cmath>

namespace rules_test {

using namespace stage;

using Fighter = Planner<Fixed<Attack, 10>, Fixed<RangedAttack, 80>>;

constexpr GridAbility mortar{.purpose = Purpose::shoot, .cost = 2, .range = 6, .least_range = 3};
constexpr GridAbility rifle{.purpose = Purpose::shoot, .cost = 2, .range = 8, .blockable = true};
constexpr GridAbility volley{.purpose = Purpose::shoot, .cost = 1, .range = 4, .cooldown = 2};

TEST_CASE("nothing is aimed inside its least range") {
  CHECK(Stage{{"....@f"}, {mortar}}.choice(Fighter{}).destination == Cell{2, 0});
  CHECK(Stage{{"@f~f"}, {mortar}}.choice(Fighter{}).target == 2);
  CHECK(Stage{{".@f"}, {mortar}}.problem(Fighter{}) == Problem::no_option);
  CHECK(Stage{{".@f"}, {mortar, sword}}.choice(Fighter{}).is<Attack>());

  const GridAbility pike{.cost = 2, .range = 2, .least_range = 2};
  CHECK(Stage{{"..@f"}, {pike}}.choice(Fighter{}).destination == Cell{1, 0});
  CHECK(Stage{{"@...f"}, {pike}}.choice(Fighter{}).destination == Cell{2, 0});

  Stage healer{{"@"}, {{.purpose = Purpose::heal, .range = 5, .least_range = 2}}};
  healer.units[0].health = 10;
  CHECK(healer.choice(only<Heal>).target == 0);
  healer.units[0].abilities[0].least_range = GENERATE(-1.F, NAN);
  CHECK(healer.problem(only<Heal>) == Problem::bad_input);
}

TEST_CASE("a unit flees into a foe's least range, and steps back only to where it can shoot") {
  Stage hunted{{"@...f"}};
  hunted.units[0].health = 5;
  hunted.units[1].abilities = {mortar};
  hunted.units[1].action_points = mortar.cost;
  CHECK(hunted.choice(only<Flee>).destination == Cell{2, 0});

  Stage gunner{{"....@f"}, {mortar}};
  gunner.units[1].action_points = sword.cost;
  CHECK(gunner.choice(only<KeepDistance>).destination == Cell{2, 0});
}

TEST_CASE("a body stops what is blockable, and nothing else") {
  CHECK(Stage{{".......", "@a....f"}, {rifle}}.choice(Fighter{}).destination == Cell{0, 0});
  CHECK(Stage{{"@~a~f"}, {rifle}}.problem(Fighter{}) == Problem::no_option);
  CHECK(Stage{{"@~a~f"}, {rifle, bow}}.choice(Fighter{}).ability == 1);
}

TEST_CASE("an ability with a cool-down is used once in a turn") {
  CHECK(Stage{{"@f"}, {volley, sword}}.turn(Fighter{}) == "RangedAttack Attack Attack ");
  CHECK(Stage{{"@f"}, {volley, volley}}.turn(Fighter{}) == "RangedAttack RangedAttack ");

  // A walk toward its target does not start the cool-down.
  Stage far{{"@...........f"}, {volley}};
  Budget budget{6};
  budget.spend(far.choice(Fighter{}));
  budget.action_points = 6;
  CHECK(Fighter{}.decide(far.scene(), 0, budget, far.scratch, far.generator));
}

TEST_CASE("a cool-down follows its ability when the game takes a used one out of the list") {
  GridAbility dart = bow;
  dart.cost = 1.5F;
  const bool removes_volleys = GENERATE(false, true);
  Stage stage{{"@f"}, {dart, volley, volley}};
  stage.scratch.resize(Fighter{}.scratch_size(stage.scene()));
  std::vector<float> costs;
  REQUIRE(
      Fighter{}.take_turn(stage.scene(), 0, stage.scratch, stage.generator, [&](const Plan& plan) {
        costs.push_back(plan.cost);
        if (auto& abilities = stage.units[0].abilities; removes_volleys || plan.cost == dart.cost) {
          abilities.erase(abilities.begin() + plan.ability);
        }
      }));
  CHECK(costs == std::vector{1.F, 1.F, 1.5F});
}

/// It builds its intent by hand, and shoots from where it stands.
struct Snipe {
  static void intend(const auto& /*situation*/, const auto& want) {
    want(Intent{.ability = 0, .cost = 1, .longest_walk = 0});
  }
  static std::optional<Mark> from(const auto& situation, const Intent& /*intent*/, Cell /*cell*/) {
    return Mark{situation.foes()[0].cell, situation.foes()[0].unit};
  }
};

TEST_CASE("a game's own action obeys the rules of the ability that it names") {
  CHECK(Stage{{"@..f"}, {volley}}.turn(only<Snipe>) == "Snipe ");
  CHECK(Stage{{"@.f"}, {mortar}}.turn(only<Snipe>).empty());
  CHECK(Stage{{"@af"}, {rifle}}.turn(only<Snipe>).empty());
}

TEST_CASE("nothing follows an ability that ends the turn") {
  const GridAbility smash{.cost = 2, .ends_turn = true};
  CHECK(Stage{{"@.f"}, {smash}}.turn(Fighter{}) == "Attack ");
  CHECK_FALSE(Stage{{"@.......f"}, {smash}}.choice(Fighter{}).ends_turn);
}

TEST_CASE("a negative number of uses is no limit") {
  Stage stage{{"@"}, {{.purpose = Purpose::heal, .uses_left = -1, .power = 500}}};
  stage.units[0].health = 60;
  CHECK(stage.choice(Priest::With<SaveLastUses>{}).is<Heal>());
}

TEST_CASE("a free ability does not use up the others of its action") {
  const GridAbility kick{.cost = 0};
  CHECK(Stage{{"@f"}, {kick, sword}}.turn(Fighter{}) == "Attack Attack Attack Attack ");
}

TEST_CASE("a buff needs no power to be given") {
  GridAbility charm = blessing;
  charm.power = 0;
  CHECK(Stage{{"@"}, {charm}}.turn(Priest{}) == "Buff ");
}

TEST_CASE("a turn that is exactly affordable is afforded, and no more") {
  for (int hundredths = 1; hundredths < 100; ++hundredths) {
    for (const int blows : {2, 3, 7, 10}) {
      CAPTURE(hundredths, blows);
      Stage stage{{"@f"}, {{.cost = static_cast<float>(hundredths / 100.)}}};
      stage.units[0].action_points = static_cast<float>(blows * hundredths / 100.);
      stage.units[1].health = 1000;
      stage.turn(Fighter{});
      REQUIRE(stage.units[1].health == 1000 - 10 * blows);
    }
    Stage walker{{"@..f"}, {{.cost = static_cast<float>(hundredths / 100.)}}};
    walker.units[0].action_points = static_cast<float>(2 + hundredths / 100.);
    const Plan plan = walker.choice(Fighter{});
    REQUIRE(plan.finished);
    REQUIRE(plan.spent <= walker.units[0].action_points);
  }
  CHECK(Stage{{"@f"}, {{.cost = 6.001F}}}.problem(Fighter{}) == Problem::no_option);
}

/// A diagonal counts as two cells.
struct Manhattan : GridPaths<> {
  static float distance(Cell from, Cell to) {
    return static_cast<float>(std::abs(from.x - to.x) + std::abs(from.y - to.y));
  }
};

TEST_CASE("with a distance of the game's own, a unit still takes the nearest cell") {
  CHECK(Stage{{"@.", ".f"}}.choice(Fighter::With<Manhattan>{}).cost == sword.cost);
  const GridAbility sling{.purpose = Purpose::shoot, .range = 2};
  CHECK(Stage{{"@...", "....", "....", "...f"}, {sling}}
            .choice(Fighter::With<Manhattan>{})
            .destination == Cell{2, 2});
}

} // namespace rules_test
