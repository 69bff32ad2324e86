#include "support/catch.hpp"
#include "trace/hex_game.hpp"
#include "trace/scenes.hpp"
#include "trace/witness.hpp"

namespace battlefield_test {

using namespace scenes;
using hex_game::Hexes;

struct Recorded {
  Trace trace;
  std::vector<Witness::Seen> bundles;
};

Recorded record(const hex_game::Mind& mind, const hex_game::Field& field) {
  const auto places = hex_game::places();
  std::vector<std::byte> scratch(mind.scratch_size(field, places));
  Generator generator{1};
  Trace trace;
  Witness witness{trace, mind, field, 0};
  REQUIRE(mind.decide(field, 0, places, scratch, generator, witness));
  const TraceReading reading = read_trace(write_trace(trace));
  REQUIRE(reading.error.empty());
  return {reading.trace, witness.bundles};
}

float chance_of(const trace::Term& action, std::string_view name) {
  for (const trace::Term& hit : action.terms) {
    if (hit.name == name) {
      return hit.weight;
    }
  }
  return -1;
}

TEST_CASE("a trace shows hexes, walls, stances, areas, chances and the whole turn") {
  const Trace trace = record({}, hex_game::field()).trace;
  const trace::Decision& decision = trace.decisions.at(0);
  const trace::Bundles bundles = decision.bundles.value_or(trace::Bundles{});
  REQUIRE(bundles.cell.size() == 6);
  for (const trace::Point& corner : bundles.cell) {
    CHECK(std::hypot(corner[0], corner[1]) == Approx(2 / std::sqrt(3)));
  }
  CHECK(decision.walls.at(0)[1] == trace::Point{3, -1});
  CHECK(std::tuple{decision.units.at(3).stance, decision.units.at(4).stance} ==
        std::tuple{"neutral", "unseen"});
  CHECK(decision.budget == 3.F);

  // Two shots from the start, and then a step back into cover.
  const trace::Option& pick = decision.options.at(decision.pick.value_or(999));
  CHECK(pick.label == "bow on ogre");
  CHECK(pick.ends_at == trace::Point{-2, 0});
  REQUIRE(pick.steps.size() == 2);
  CHECK(pick.steps[1].cost == 1.F);
  CHECK(pick.terms.at(0).raw == 8 * (1 - 0.125F));
  CHECK(pick.terms.at(1).terms.back().name == "then bow on ogre");
  const trace::Term& action = pick.terms.at(2);
  CHECK(chance_of(action, "on ogre: 10 damage") == 0.75F);
  CHECK(chance_of(action, "on ogre: 20 damage") == 0.125F);
  CHECK(chance_of(action, "on ogre: nothing happens") == 0.125F);
  CHECK(chance_of(action, "on ranger: 4 damage back from ogre") == 0.75F);
  CHECK(chance_of(action, "on ogre: step 2, 10 damage") == 0.75F);

  int on_the_ground = 0;
  for (const trace::Lead& lead : bundles.leads) {
    if (lead.aim_at) {
      ++on_the_ground;
      CHECK(!lead.target);
      const std::vector<trace::Point> cells = lead.area.value_or(trace::Area{}).cells;
      CHECK(cells.size() == 7);
      for (const trace::Point& cell : cells) {
        CHECK(Hexes::steps(tactician::Vec2{cell[0], cell[1]},
                           tactician::Vec2{(*lead.aim_at)[0], (*lead.aim_at)[1]}) <= 1);
      }
    }
  }
  CHECK(on_the_ground > 0);
}

TEST_CASE("a squad's trace has the scene's stances and walls") {
  const hex_game::Field field = hex_game::field();
  Trace trace;
  const std::vector<tactician::Member> squad;
  Recorder{trace, squad, field}.picked(tactician::TracedOrder{}, 0);
  CHECK(trace.decisions.at(0).units.at(3).stance == "neutral");
  CHECK(trace.decisions[0].walls.size() == 1);
}

TEST_CASE("the terms of every bundle of a whole turn add up to its score") {
  int legal = 0;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    Generator random{seed};
    const auto between = [&](int lowest, int highest) {
      return lowest + static_cast<int>(random.below(static_cast<unsigned>(highest - lowest + 1)));
    };
    hex_game::Field field = hex_game::field();
    field.units[0].action_points = static_cast<float>(between(1, 5));
    for (hex_game::Soldier& unit : std::span{field.units}.subspan(1)) {
      const int column = between(2, 3);
      unit.position = Hexes::centre(column, between(-2, 1));
      unit.health = static_cast<float>(between(5, 40));
    }
    hex_game::Mind mind;
    REQUIRE(mind.set<tactician::MoveToCover>(static_cast<float>(between(-9, 9))));
    const Recorded recorded = record(mind, field);
    for (const auto& [place, destination] : recorded.bundles) {
      const auto terms = trace::terms_of(recorded.trace.decisions.at(0), place);
      REQUIRE(terms.empty() == !place.score);
      REQUIRE(total_of(terms) == Approx(place.score.value_or(0)).margin(1e-4));
      legal += place.score ? 1 : 0;
    }
  }
  CHECK(legal > 500);
}

TEST_CASE("a trace of a fight with no map places nothing") {
  const Tactician<Fixed<ActionKill, 1>> mind;
  const tactician::Scene scene{.units = {{.skills = {{.effect = {30}}}},
                                         {.team = 1, .position = {9, 9}},
                                         {.team = 1, .health = 30}}};
  std::vector<std::byte> scratch(mind.scratch_size(scene, no_map));
  Generator generator{1};
  Trace trace;
  REQUIRE(mind.decide(scene, 0, no_map, scratch, generator, Recorder{trace, mind, scene, 0}));
  const TraceReading reading = read_trace(write_trace(trace));
  REQUIRE(reading.error.empty());
  const trace::Decision& decision = reading.trace.decisions.at(0);
  CHECK(decision.options.at(decision.pick.value_or(999)).target == 2);
  CHECK(decision.options.size() == 3);
  CHECK(std::ranges::none_of(decision.options, [](const auto& one) { return one.at.has_value(); }));
  CHECK(std::ranges::none_of(decision.units, [](const auto& one) { return one.at.has_value(); }));
}

} // namespace battlefield_test
