// What the kits state in typed events, and what the Recorder makes of it.
#include "support/catch.hpp"
#include "trace/scenes.hpp"

#include <wits/tactician/board_places.hpp>

namespace events_test {

using namespace scenes;

const trace::Option& pick_of(const trace::Decision& decision) {
  return decision.options.at(decision.pick.value_or(9999));
}

std::string effect_of(const trace::Decision& decision, std::string_view knob) {
  return decision.knobs.at(trace::KnobList::find(decision.knobs, knob).value_or(9999)).effect;
}

/// A game's own policies, with the names of stock ones.
namespace own {
struct AllyHitFactor {
  static float factor(const auto& /*use*/) { return 2; }
};
template <class... Scorers>
struct Sum : Product<Scorers...> {};
struct Idle : Option<Sum<Hunger, Fatigue>> {};
} // namespace own

TEST_CASE("a name tells the Recorder nothing") {
  const trainer::Battle scene = battle();
  const Trainer<own::AllyHitFactor> rival;
  const Utility<own::Idle> mind;
  Generator generator{1};
  Trace trace;
  REQUIRE(mind.decide(Villager{}, generator, Recorder{trace, mind}));
  REQUIRE(rival.trigger(scene, {.bank = 1}, generator, Recorder{trace, rival, scene, {.bank = 1}}));
  const trace::Term& sum = pick_of(trace.decisions.at(0)).terms.at(0).terms.at(0);
  CHECK(std::tuple{sum.name, sum.join} == std::tuple{"Sum", ""});
  CHECK(!pick_of(trace.decisions.at(1)).harms_ally);
}

TEST_CASE("a Planner states its tie-breaks, and that a weight of 0 hides its plans") {
  const Cave scene = cave();
  Goblin goblin;
  REQUIRE(goblin.set<planner::Heal>(0));
  std::vector<std::byte> scratch(goblin.scratch_size(scene));
  Generator generator{1};
  Trace trace;
  REQUIRE(goblin.decide(scene, 0, {6}, scratch, generator, Recorder{trace, goblin, scene, 0}));
  const trace::Decision& decision = trace.decisions.at(0);
  CHECK(decision.rule == "first_best");
  CHECK(pick_of(decision).tie_breaks.at(0).contribution == 80);
  CHECK(pick_of(decision).tie_breaks.at(1).contribution == -(2 + 3));
  CHECK(effect_of(decision, "Attack") == "traced");
  CHECK(effect_of(decision, "Heal") == "untraced");
}

struct Duel : trainer::Battle {
  static float expected_damage(const auto& /*user*/, const auto& move, const auto& /*target*/) {
    return static_cast<float>(move.power);
  }
};

TEST_CASE("a level above 7 says who knocks out whom, with and without a switch") {
  Duel scene{{.turn = 4}};
  scene.banks[0].creatures = {
      {.name = "Coilcat", .slot = 0, .moves = {{.name = "Scratch", .power = 22}}},
      {.name = "Tuftle", .moves = {{.name = "Surf", .power = 150}}}};
  scene.banks[1].creatures = {
      {.name = "Burrbuck", .slot = 0, .moves = {{.name = "Bite", .power = 40, .revealed = true}}}};
  scene.banks[1].creatures[0].status = trainer::Ailment::burn;
  const Trainer<SeeKnockOuts, CanSwitchByMatchUp, Tunables<SwitchCost, LifeWorth>> trainer;
  Generator generator{1};
  Trace trace;
  REQUIRE(trainer.trigger(scene, {}, generator, Recorder{trace, trainer, scene, {.bank = 0}}));

  // Each has 100 health: that is three Bites, five Scratches or one Surf.
  const trace::Decision& decision = trace.decisions.at(0);
  CHECK(labelled(decision, "Switch to Tuftle").remarks ==
        std::vector<std::string>{"If Coilcat stays and attacks, Burrbuck knocks out Coilcat in 3 "
                                 "turns, where Coilcat would need 5 turns.",
                                 "If Tuftle comes in and takes a hit, Tuftle knocks out Burrbuck "
                                 "in 2 turns, where Burrbuck would need 3 turns."});
  CHECK(decision.units.at(2).statuses == std::vector<std::string>{"burnt"});
  CHECK(effect_of(decision, "SwitchCost") == "traced");
  CHECK(effect_of(decision, "LifeWorth") == "untraced");
}

TEST_CASE("a squad's trace picks the order that it gives") {
  using Mind =
      Tactician<Fixed<ActionHealthTaken, 0.01>, Fixed<ActionKill, 1>, Fixed<Intelligence, 0.6>>;
  const Mind mind;
  const Pattern pattern = Pattern::rings(19);
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Generator generator{seed};
    tactician::Scene scene;
    for (int unit = 0; unit < 5; ++unit) {
      const tactician::Vec2 at{generator.between(0, 9), generator.between(0, 9)};
      scene.units.push_back({.team = unit / 3,
                             .position = at,
                             .health = generator.between(20, 70),
                             .skills = {{.range = 5, .effect = {30}}}});
    }
    const std::array squad{tactician::Member{mind, scene, 0, pattern},
                           tactician::Member{mind, scene, 1, pattern},
                           tactician::Member{mind, scene, 2, pattern}};
    std::vector<std::byte> scratch(tactician::squad_scratch_size(squad));
    Trace trace;
    const auto order =
        tactician::next_order(squad, scratch, generator, Recorder{trace, squad, scene});
    REQUIRE((order && trace.decisions.size() == 1));
    const trace::Option& pick = pick_of(trace.decisions[0]);
    const Bundle& bundle = order->bundle;
    CHECK(pick.actor == order->actor);
    CHECK(pick.at == trace::Point{bundle.destination.x, bundle.destination.y});
    CHECK(pick.target.value_or(Bundle::none) == bundle.target);
    CHECK(pick.steps.at(0).score == pick.terms.at(0).contribution);
  }
}

struct Sentry : tactician::Unit {
  float watch_damage = 0;
  float watch_range = 3;
};

template <class Board>
struct Corridor {
  Board board;
  std::vector<Sentry> units;

  static std::array<board::Cell, 1> goals(const Sentry& /*actor*/) { return {{{4, 0}}}; }
  static tactician::Effect simulate(const Sentry&, const tactician::Skill& skill, const Sentry&) {
    return skill.effect;
  }
};

TEST_CASE("a board's trace has the route, where it draws fire, and the cover at its end") {
  using Board = board::Board<board::Edges>;
  Corridor<Board> scene{
      *Board::make(7, 1),
      {{{.position = {0, 0}, .move_radius = 4}}, {{.team = 1, .position = {6, 0}}, 5}}};
  REQUIRE(scene.board.set_edge({4, 0}, {5, 0}, board::Edge::low_cover));
  const Tactician<Fixed<MoveToGoal, 1>> mind;
  std::vector<std::byte> for_places(tactician::board_places_size(mind, scene));
  const auto places = tactician::board_places(mind, scene, 0, for_places);
  std::vector<std::byte> scratch(mind.scratch_size(scene, places));
  Generator generator{1};
  Trace written;
  REQUIRE(mind.decide(scene, 0, places, scratch, generator, Recorder{written, mind, scene, 0}));
  const TraceReading reading = read_trace(write_trace(written));
  REQUIRE(reading.error.empty());

  const trace::Decision& decision = reading.trace.decisions.at(0);
  const trace::Bundles bundles = decision.bundles.value_or(trace::Bundles{});
  const trace::Place& place = bundles.places.at(pick_of(decision).position.value_or(99));
  std::vector<std::pair<float, std::size_t>> steps;
  for (trace::Index step = place.route; step; step = bundles.waypoints.at(*step).before) {
    steps.emplace_back(bundles.waypoints[*step].at[0], bundles.waypoints[*step].reactions.size());
  }
  // From the end back. The sentry at 6 fires once, at the first cell within 3 of it.
  CHECK(steps == decltype(steps){{4, 0}, {3, 1}, {2, 0}, {1, 0}});
  CHECK(std::tuple{place.seen_by, place.cover} == std::tuple{std::vector{1U}, std::vector{1U}});
  CHECK(decision.goals == std::vector<trace::Point>{{4, 0}});
  CHECK(reading.trace.maps.at(0).edges ==
        std::vector<trace::Edge>{{"low cover", {4.5F, -0.5F}, {4.5F, 0.5F}}});
}

TEST_CASE("a map of hexes says where each tile lies") {
  using Board = board::Board<board::HexRows<board::Shifted::even>>;
  Board hexes = *Board::make(3, 3);
  REQUIRE(hexes.set({2, 1}, board::Ground::wall));
  const trace::Map map = trace::detail::map_of_board({}, hexes);
  const auto [pitch, shift] = map.hexes.value_or(trace::Hexes{});
  CHECK(map.rows.at(1) == "..#");
  CHECK(map.corner[0] + 2 * pitch[0] + shift[0] == Approx(Board::Shape::centre({2, 1}).x));
  CHECK(map.corner[1] + 1 * pitch[1] == Approx(Board::Shape::centre({2, 1}).y));
}

} // namespace events_test
