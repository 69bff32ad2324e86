#include "support/catch.hpp"
#include "trace/scenes.hpp"

namespace recorder_test {

using namespace scenes;

void check_totals(const Trace& trace) {
  for (const trace::Decision& decision : trace.decisions) {
    for (const trace::Option& option : decision.options) {
      CAPTURE(option.label);
      CHECK(total_of(option.terms) == option.score.value_or(0));
    }
  }
  CHECK(read_trace(write_trace(trace)).error.empty());
}

TEST_CASE("a Planner's turn is recorded plan by plan, each with the field as it then was") {
  Cave scene = cave();
  const Goblin goblin;
  std::vector<std::byte> scratch(goblin.scratch_size(scene));
  Generator generator{1};
  const auto perform = [&](const Plan& plan) { scene.units[0].position = plan.destination; };
  Trace trace;
  REQUIRE(
      goblin.take_turn(scene, 0, scratch, generator, perform, Recorder{trace, goblin, scene, 0}));

  REQUIRE(trace.decisions.size() == 2); // One point is left, which pays for nothing.
  const trace::Decision& first = trace.decisions[0];
  const trace::Option& attack = labelled(first, "Attack: club on hero");
  CHECK(first.options.at(first.pick.value_or(99)).label == attack.label);
  CHECK(attack.score == -(2 + 3) * (100 - 80));
  CHECK(attack.path == std::vector<trace::Point>{{1, 0}, {2, 0}});
  CHECK(labelled(first, "Heal: potion on goblin").score == -2 * (100 - (20 + 60) / 2));
  CHECK(labelled(first, "Buff").veto == "it has nothing to do");
  CHECK(first.knobs.at(0).group == "Actions");

  CHECK(first.units.at(0).at == trace::Point{0, 0});
  CHECK(trace.decisions[1].units.at(0).at == trace::Point{2, 0});
  CHECK(!trace.decisions[1].pick);
  CHECK(trace.maps == std::vector<trace::Map>{{{-0.5F, -0.5F}, {".....", ".#..~"}}});
  check_totals(trace);
}

TEST_CASE("a large grid is cut to a window round the actor") {
  Cave scene = cave();
  scene.grid = planner::Grid{1000, 40};
  scene.units[0].position = {700, 5};
  scene.units[1].position = {702, 5};
  scene.grid.set({701, 7}, planner::Grid::wall);
  const Goblin goblin;
  std::vector<std::byte> scratch(goblin.scratch_size(scene));
  Generator generator{1};
  Trace trace;
  REQUIRE(goblin.decide(scene, 0, {6}, scratch, generator, Recorder{trace, goblin, scene, 0}));
  const trace::Map& map = trace.maps.at(0);
  CHECK(map.rows.size() == 40);
  CHECK(map.rows.at(7).size() == 128);
  CHECK(map.corner[0] + 0.5F + static_cast<float>(map.rows[7].find('#')) == 701);
}

TEST_CASE("a Trainer's call gives a decision for each creature, with the game's own policy") {
  trainer::Battle scene = battle();
  const Rival rival;
  const BattleParty party{.bank = 1};
  Generator generator{1};
  Trace trace;
  REQUIRE(rival.trigger(scene, party, generator, Recorder{trace, rival, scene, party}));

  REQUIRE(trace.decisions.size() == 2);
  const trace::Decision& hound = trace.decisions[0];
  CHECK(hound.title == "Turn 4: Kilnhound");
  CHECK(hound.actor == 1U);
  CHECK(hound.units.at(3).benched);
  CHECK(labelled(hound, "Roar").veto == "it has no PP, or the game forbids it");
  const trace::Term& own = labelled(hound, "Bite on Burrbuck").terms.at(0).terms.at(1);
  CHECK(std::tuple{own.name, own.raw, own.weight, own.contribution} ==
        std::tuple{"FinishOff", 3.F, 0.5F, 1.5F});
  CHECK(own.knob == 0U);
  CHECK(trace.decisions[1].title == "Turn 4: Coilcat");
  check_totals(trace);
}

TEST_CASE("a utility AI's trace shows what was eligible, and what overruled the best") {
  const Mind::With<Fixed<SwitchMargin, 0.5>, Fixed<Momentum, 0.25>, BestAbove<0.3>> mind;
  Mind::Memory memory;
  Generator generator{1};
  Trace trace;
  for (const Villager& me : {Villager{.hunger = 0}, Villager{}}) {
    REQUIRE(mind.decide(me, memory, generator, Recorder{trace, mind, me}));
  }
  const trace::Decision& first = trace.decisions.at(0);
  CHECK(first.threshold == 0.3F);
  CHECK(labelled(first, "Work").eligible);
  CHECK(!labelled(first, "Sleep").eligible);

  const trace::Decision& second = trace.decisions.at(1);
  CHECK(second.options.size() == 4);
  CHECK(labelled(second, "Eat").score == 0.5F);
  CHECK(labelled(second, "Eat").veto == "SwitchMargin");
  CHECK(labelled(second, "Work").score == 0.375F * 1.25F);
  CHECK(labelled(second, "Work").terms.at(1).join == "so_far");
  CHECK(second.options.at(second.pick.value_or(99)).label == "Work");
  check_totals(trace);
}

TEST_CASE("a game's own kit can record a battle") {
  const trainer::Battle scene = battle();
  Trace trace;
  Recorder{trace, Set<>{}, scene, BattleParty{.bank = 1}}.picked(
      BattleAction{.kind = BattleAction::Kind::move}, 1);
  CHECK(trace.decisions.at(0).options.at(0).label == "Bite on Burrbuck");
}

TEST_CASE("a game's own kit needs only the tracer's events") {
  Trace trace;
  {
    Recorder recorder{trace, Set<>{}};
    for (const std::string_view door : {"left", "right"}) {
      recorder.option(door);
      recorder.enter("Length");
      recorder.leave(
          {"Length", static_cast<float>(door.size()), 1, static_cast<float>(door.size())});
      recorder.scored(static_cast<float>(door.size()));
    }
    recorder.picked(std::string_view{"right"}, 5);
  }
  CHECK(trace.decisions.at(0).pick == 1U);
  CHECK(trace.decisions[0].options.at(0).label == "left");
  check_totals(trace);
}

} // namespace recorder_test
