#include "planner/stage.hpp"

#include <cmath>

namespace bad_input_test {

using namespace stage;

TEST_CASE("with no path, no room, no foe, no points or no life, there is no plan and no turn") {
  Stage spent{{"@f"}};
  spent.units[0].action_points = GENERATE(0.F, -1.F, 0.5F);
  Stage fallen{{"@f"}};
  fallen.units[0].health = 0;
  for (Stage stage : {Stage{{"@.#.f"}}, Stage{{"#a#.", "#@#f", "###."}}, Stage{{"@.a"}},
                      Stage{{"@f"}, {}}, spent, fallen}) {
    CHECK(stage.problem(Warrior{}) == Problem::no_option);
    CHECK(stage.turn(Warrior{}).empty());
  }
  CHECK(Stage{{"@f"}}.problem(Planner<>{}) == Problem::no_option);
}

TEST_CASE("a position that no int can hold is off the grid") {
  struct Drifter : Character {
    struct {
      double x, y;
    } position{};
  };
  struct {
    Grid grid{2, 1};
    std::vector<Drifter> units{2};
  } scene;
  scene.units[1].position.x = GENERATE(double{NAN}, -double{INFINITY}, 0x1p32 + 1);
  std::vector<std::byte> scratch(Warrior{}.scratch_size(scene));
  Generator generator;
  const auto plan = Warrior{}.decide(scene, 0, Budget{6}, scratch, generator);
  CHECK(plan.error().problem == Problem::bad_input);
  CHECK(plan.error().number == 1);
}

TEST_CASE("a walled-in actor still does what needs no walk") {
  CHECK(Stage{{"@~f"}, {sword, bow}}.turn(Archer{}) == "RangedAttack RangedAttack ");
}

TEST_CASE("when all costs are zero, each action is done once, by weight") {
  Stage stage{{"@f"}, {{Purpose::strike, 0}, {Purpose::shoot, 0}, {Purpose::heal, 0}}};
  stage.units[0].health = 30;
  CHECK(stage.turn(Archer{}) == "RangedAttack Heal Attack ");
}

TEST_CASE("a turn ends even when a cost is too small to subtract") {
  Stage stage{{"@f"}, {{Purpose::strike, 1e-20F}}};
  stage.units[1].health = 1'000'000;
  CHECK(stage.turn(Warrior{}).size() == Budget::most_plans * std::string_view{"Attack "}.size());
}

TEST_CASE("a tuned weight outside 0 to 100 is refused, and the old one kept") {
  TunablePlanner ai = *planner::archetype("Warrior");
  CHECK(ai.set("Attack", GENERATE(-1.F, 100.5F, NAN)).error().problem == Problem::out_of_range);
  CHECK(ai.get<Attack>() == 80);
}

struct Unbounded {
  static void intend(const auto& /*situation*/, const auto& want) {
    for (int count = 0; count < 1000; ++count) {
      want(planner::Intent{});
    }
  }
  static std::optional<planner::Mark> from(const auto&... /*anything*/) { return std::nullopt; }
};

TEST_CASE("a game's own action is reported for a wrong weight, or for too many intents") {
  Planner<Tunable<Unbounded, 50>> ai;
  CHECK(Stage{{"@f"}}.problem(ai) == Problem::over_limit);
  REQUIRE(ai.set<Unbounded>(101));
  CHECK(Stage{{"@f"}}.problem(ai) == Problem::out_of_range);
}

struct Undefined {
  static float weight(const auto&... /*anything*/) { return NAN; }
};

TEST_CASE("a weight of NaN never wins, and no maximum health counts as unhurt") {
  Stage stage{{"@f"}, {sword, bow, prayer}};
  CHECK(stage.choice(Planner<Dynamic<Attack, Undefined>, Fixed<RangedAttack, 1>>{}).cost == 3);
  stage.units[0].max_health = 0;
  CHECK(stage.choice(Priest{}).is<Attack>());
}

TEST_CASE("data that makes no sense is reported, with its index") {
  Stage stage{{"@.f"}, {sword, fireball}};
  Problem expected = Problem::bad_input;
  switch (GENERATE(0, 1, 2, 3, 4)) {
  case 0:
    stage.units[1].position = {3, 0};
    break;
  case 1:
    stage.units[0].abilities[1].cost = GENERATE(-1.F, NAN, INFINITY);
    break;
  case 2:
    stage.units[0].abilities[1].range = NAN;
    break;
  case 3:
    stage.units[0].abilities[1].blast_radius = -1;
    break;
  default:
    stage.units[0].abilities[1].blast_radius = 1e9F;
    expected = Problem::over_limit;
  }
  CHECK(stage.problem(Mage{}) == expected);
  CHECK(stage.decide(Mage{}).error().number == 1);
}

TEST_CASE("a missing actor, endless points and a vast grid are reported") {
  Stage stage{{"@f"}};
  CHECK(
      Mage{}.take_turn(stage.scene(), 2, {}, stage.generator, [](const Plan&) {}).error().problem ==
      Problem::bad_input);
  stage.grid = Grid{4097, 1};
  CHECK(stage.problem(Mage{}) == Problem::over_limit);
  stage.units[0].action_points = GENERATE(NAN, INFINITY);
  CHECK(stage.problem(Mage{}) == Problem::bad_input);
}

TEST_CASE("too little scratch space is reported with a size that is enough") {
  Stage stage{{"@.......f"}};
  const std::size_t enough = Mage{}.scratch_size(stage.scene());
  std::vector<std::byte> memory(enough + 1);
  for (std::size_t size = 0; size + Scratch::alignment < enough; size += 61) {
    const auto plan = Mage{}.decide(stage.scene(), 0, {6}, {memory.data(), size}, stage.generator);
    REQUIRE(plan.error().problem == Problem::scratch_too_small);
    REQUIRE(plan.error().number == static_cast<int>(enough));
  }
  CHECK(Mage{}.decide(stage.scene(), 0, {6}, std::span{memory}.subspan(1), stage.generator));
}

TEST_CASE("a scene that has outgrown its scratch space is reported with a size that is enough") {
  Stage stage{{"@f"}};
  stage.scratch.resize(Mage{}.scratch_size(stage.scene()));
  if (GENERATE(false, true)) {
    stage.units.resize(2000, stage.units[1]);
  } else {
    stage.units[0].abilities.resize(2000, sword);
  }
  const Error error = Mage{}.decide(stage.scene(), 0, {6}, stage.scratch, stage.generator).error();
  REQUIRE(error.problem == Problem::scratch_too_small);
  stage.scratch.resize(static_cast<std::size_t>(error.number));
  CHECK(Mage{}.decide(stage.scene(), 0, {6}, stage.scratch, stage.generator));
}

} // namespace bad_input_test
