#include "support/catch.hpp"
#include "trace/scenes.hpp"

#include <cmath>

namespace details_test {

using namespace scenes;

std::string knob_of(const trace::Decision& decision, const trace::Term& term) {
  return term.knob ? decision.knobs.at(*term.knob).name : "none";
}

TEST_CASE("a Planner's options carry the thresholds that applied") {
  Cave scene = cave();
  scene.units[0].health = 10;
  scene.units.push_back({{.team = 0, .position = {0, 1}, .health = 80}, "imp", {}});
  const Goblin::With<Tunable<HealThreshold, 0.05>, Fixed<planner::Flee, 5>,
                     AtLeast<planner::Flee, planner::Panic>>
      goblin;
  std::vector<std::byte> scratch(goblin.scratch_size(scene));
  Generator generator{1};
  Trace trace;
  REQUIRE(goblin.decide(scene, 0, {6}, scratch, generator, Recorder{trace, goblin, scene, 0}));

  const trace::Decision& decision = trace.decisions.at(0);
  const trace::Option& heal = labelled(decision, "Heal: potion on goblin");
  const trace::Test& test = heal.tests.at(0);
  CHECK(test.left.name == "goblin's share of health");
  CHECK(std::tuple{test.left.contribution, test.is, test.right.contribution} ==
        std::tuple{0.1F, "<", 0.05F});
  CHECK(knob_of(decision, test.right) == "HealThreshold");
  CHECK(test.veto == heal.veto);
  CHECK(labelled(decision, "Heal: potion on imp").tests.at(0).left.contribution == 0.8F);
  CHECK(labelled(decision, "Flee").tests.at(0).right.contribution == 0.25F);
  CHECK(decision.knobs.back().name == "PanicThreshold");
  CHECK(labelled(decision, "Attack: club on hero").tests.empty());
  CHECK(described(trace, "ByCostAndWeight").formula == "Cost * (100 - Weight)");
  CHECK(explain(trace).find("test: goblin's share of health < HealThreshold") != std::string::npos);
}

TEST_CASE("a Trainer's switch names the threat, the newcomer's move and the test") {
  trainer::Battle scene{.turn = 4};
  scene.banks[0].creatures = {
      {.name = "Coilcat", .slot = 0, .moves = {{.name = "Scratch", .power = 40}}},
      {.name = "Tuftle",
       .moves = {{.name = "Surf", .power = 200},
                 {.name = "Roar", .category = MoveCategory::status}}}};
  scene.banks[1].creatures = {
      {.name = "Burrbuck", .slot = 0, .moves = {{.name = "Bite", .power = 80, .revealed = true}}}};
  const Trainer<SeePower, CanSwitch, ReadOpponentMoves, Tunables<FreshScore, FreshTurns>> trainer;
  Generator generator{1};
  Trace trace;
  REQUIRE(trainer.trigger(scene, {}, generator, Recorder{trace, trainer, scene, {.bank = 0}}));

  const trace::Decision& decision = trace.decisions.at(0);
  CHECK(labelled(decision, "Scratch on Burrbuck").tests.empty());
  const trace::Option& option = labelled(decision, "Switch to Tuftle");
  const trace::Test& test = option.tests.at(0);
  CHECK(test.is == ">");
  CHECK(test.left.terms.at(0).name == "Burrbuck's Bite");
  CHECK(test.left.contribution == Approx(0.75 + 80 / 8000.0));
  CHECK(test.right.terms.at(0).name == "Scratch on Burrbuck");
  CHECK(test.right.contribution == Approx(0.75 + 40 / 8000.0));

  const trace::Term& newcomer = option.terms.at(0);
  CHECK(newcomer.join == "maximum");
  CHECK(newcomer.terms.at(0).name == "Tuftle's Surf");
  const trace::Term& freshness = newcomer.terms.at(1).terms.at(0).terms.back();
  CHECK(freshness.join == "decay");
  CHECK(knob_of(decision, freshness.terms.at(0)) == "FreshScore");
  CHECK(knob_of(decision, freshness.terms.at(2)) == "FreshTurns");
  CHECK(freshness.raw == Approx(0.85F * std::exp(-freshness.terms.at(1).raw / 10)));
  CHECK(!described(trace, "PublishedRules").formula.empty());
}

struct Crate {
  const char* name;
  tactician::Vec2 position;
};
struct Scout {
  std::string name = "Scout";
  tactician::Vec2 position{1, 2};
  std::vector<Crate> crates{{"far crate", {9, 2}}, {"near crate", {3, 2}}, {nullptr, {5, 2}}};
};
struct Crates {
  static const auto& targets(const Scout& me) { return me.crates; }
};
struct Nearness {
  static constexpr std::string_view description = "prefer what is near";
  static float measure(const Scout& me, const Crate& crate) {
    return 1 / (crate.position.x - me.position.x);
  }
};
struct TakeCover : Option<Crates, Nearness> {};

TEST_CASE("a utility query's targets have their names and their places") {
  const Utility<TakeCover> mind;
  const Scout scout;
  Generator generator{1};
  Trace trace;
  REQUIRE(mind.decide(scout, generator, Recorder{trace, mind, scout}));

  const trace::Decision& decision = trace.decisions.at(0);
  REQUIRE(decision.options.size() == 3);
  const trace::Option& pick = decision.options.at(decision.pick.value_or(9));
  CHECK(std::tuple{pick.label, pick.at_name, pick.at} ==
        std::tuple{"TakeCover on near crate", "near crate", trace::Point{3, 2}});
  CHECK(labelled(decision, "TakeCover on target 2").at == trace::Point{5, 2});
  CHECK(decision.units.at(decision.actor.value_or(9)).at == trace::Point{1, 2});
  CHECK(described(trace, "Nearness").text == "prefer what is near");
}

struct Fear {
  static float measure(const Scout& /*me*/) { return -2; }
};
struct Dread {
  static float measure(const Scout& /*me*/) { return -3; }
};
struct Wait : Option<Fear> {};
struct Run : Option<Dread> {};

TEST_CASE("a score below 0 is eligible where the AI allows any") {
  const Utility<Wait, Run, utility::AllowAnyScore> mind;
  Generator generator{1};
  Trace trace;
  REQUIRE(mind.decide(Scout{}, generator, Recorder{trace, mind}));
  CHECK(labelled(trace.decisions.at(0), "Run").eligible);
}

} // namespace details_test
