#include "board/tactics_reference.hpp"
#include "support/allocations.hpp"

namespace board_reference::tactics {
namespace {

using Fronts = std::tuple<Plain, Storeys, PointyHexes>;
using Marcher = ai::Tactician<>;
using Raider = ai::Tactician<
    ai::SpendActionPoints<2>, ai::CanMoveAfterActing, ai::SeePlace, ai::AimAtGround,
    ai::BoardTunables,
    ai::Tunables<ai::ActionHealthTaken, ai::MoveToCover, ai::MoveAlongPath, ai::MoveToCatch>>;

/// The actor's places, in scratch space of just the size that is asked for.
template <class Mind, class Scene>
struct Surveyed {
  explicit Surveyed(const Scene& given) : scene{given} {}

  const Scene& scene;
  Memory memory{ai::board_places_size(Mind{}, scene)};
  decltype(ai::board_places(Mind{}, scene, 0, {})) places =
      ai::board_places(Mind{}, scene, 0, std::span{memory.bytes}.subspan(1));
};

template <class Mind, class Scene>
Surveyed<Mind, Scene> survey(const Scene& scene) {
  return Surveyed<Mind, Scene>{scene};
}

/// Walks a route by the reference's rules, and gives its length and its danger.
std::pair<double, double> walk(const auto& fight, Cell start, std::span<const Cell> route, Cell end,
                               unsigned& drawn) {
  double length = 0;
  double danger = 0;
  Cell at = start;
  for (const Cell next : route) {
    double cheapest = never;
    for (const Step& step : fight.steps(0, at, start)) {
      cheapest = step.to == next ? std::min(cheapest, step.cost) : cheapest;
    }
    length += cheapest;
    danger += fight.harm_of(std::exchange(at, next), next, drawn);
  }
  REQUIRE(at == end);
  return {length, danger};
}

/// Of the ways no longer than `most`, the least danger, and then the least length.
std::pair<double, double> safest(const std::map<long, double>& ways, double most) {
  std::pair<double, double> best{never, never};
  for (const auto& [length, danger] : ways) {
    best = static_cast<double>(length) <= most * 2040
               ? std::min(best, {danger, static_cast<double>(length) / 2040})
               : best;
  }
  return best;
}

TEMPLATE_LIST_TEST_CASE("a route is the safest that the unit can afford, and of those the shortest",
                        "", Fronts) {
  int detours = 0;
  for (std::uint64_t seed = 0; seed < 48; ++seed) {
    CAPTURE(seed);
    const Skirmish<TestType> fight{seed};
    if (fight.bodies.empty()) {
      continue;
    }
    const Trooper& actor = fight.scene.units[0];
    const auto check = [&](const auto& places, double budget, double stride) {
      REQUIRE(places.status());
      std::set<std::tuple<std::size_t, double, double>> expected;
      for (const auto& [at, ways] : fight.dangers(budget, fight.bodies[0].cell)) {
        if (!fight.meets(fight.bodies[0].at(fight.map.cell_at(at)), ai::Stance::ally, 0)) {
          const double shortest = static_cast<double>(ways.begin()->first) / 2040;
          for (const double most :
               {budget, stride > 0 ? std::ceil(shortest / stride) * stride : budget}) {
            expected.emplace(at, safest(ways, most).first, safest(ways, most).second);
          }
          detours += safest(ways, budget).second > shortest ? 1 : 0;
        }
      }
      std::set<std::tuple<std::size_t, double, double>> found;
      for (const auto& place : places) {
        unsigned drawn = 0;
        const auto [length, danger] =
            walk(fight, fight.bodies[0].cell, places.route(place), place.cell, drawn);
        REQUIRE(place.way_danger() == danger);
        REQUIRE(place.cost == (stride > 0 ? std::ceil(length / stride) : length));
        found.emplace(fight.map.index(place.cell), danger, length);
      }
      REQUIRE(found == expected);
      REQUIRE(places.size() == expected.size());
      REQUIRE(places[0].position == actor.position);
    };
    check(survey<Marcher>(fight.scene).places, actor.move_radius, 0);
    check(survey<Raider>(fight.scene).places, 2 * actor.stride, actor.stride);
  }
  CHECK(detours > 5);
}

TEMPLATE_LIST_TEST_CASE("a second move is priced and routed within what the first has left", "",
                        Fronts) {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    const Skirmish<TestType> fight{seed};
    if (fight.bodies.empty()) {
      continue;
    }
    const auto surveyed = survey<Raider>(fight.scene);
    const auto& places = surveyed.places;
    const double stride = fight.scene.units[0].stride;
    for (std::uint32_t first = 0; first < places.size(); first += 11) {
      const auto& from = places[first];
      const std::vector<double> walks = fight.walks(0, from.cell);
      const double left = (2 - from.cost) * stride;
      unsigned spent = 0;
      walk(fight, fight.bodies[0].cell, places.route(from), from.cell, spent);
      const auto dangers = fight.dangers(left, from.cell, spent);
      for (const auto& to : places) {
        const double points = std::ceil(walks[fight.map.index(to.cell)] / stride);
        REQUIRE(from.survey->way_cost(from, to) == (from.cost + points <= 2 ? points : never));
        if (from.cost + points <= 2) {
          unsigned drawn = spent;
          const auto route =
              places.route_after({.place = first, .moves_after = true, .end_place = to.index});
          const auto [length, danger] = walk(fight, from.cell, route, to.cell, drawn);
          REQUIRE(std::pair{danger, length} == safest(dangers.at(fight.map.index(to.cell)), left));
        }
      }
    }
  }
}

TEMPLATE_LIST_TEST_CASE("each fact of a place is what the reference finds", "", Fronts) {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    const Skirmish<TestType> fight{seed};
    if (fight.bodies.empty()) {
      continue;
    }
    const auto surveyed = survey<Marcher>(fight.scene);
    const Body own = fight.bodies[0];
    std::vector<Body> shooters;
    std::vector<Cell> foe_cells;
    std::vector<std::vector<double>> foe_walks;
    for (const std::size_t foe : fight.foes()) {
      shooters.push_back(fight.bodies[foe]);
      fight.bodies[foe].for_each_cell([&](Cell cell) { foe_cells.push_back(cell); });
      foe_walks.push_back(fight.walks(foe, fight.bodies[foe].cell));
    }
    for (const Cell contact : std::span{fight.scene.contacts}.first(
             std::min(fight.scene.contacts.size(), fight.bodies.size()))) {
      shooters.push_back({contact});
    }
    const std::vector<double> to_goal = fight.walks_to(fight.scene.objective, own);
    const std::vector<double> to_search = fight.search_walks();
    const std::vector<double> to_foe = fight.walks_to(foe_cells, own);
    const std::vector<Cell> approaches = fight.approaches();
    const std::size_t start = fight.map.index(own.cell);
    const std::vector<double>& onward = to_goal[start] < never ? to_goal : to_search;

    for (const auto& place : surveyed.places) {
      CAPTURE(place.cell.x, place.cell.y);
      const Body body = own.at(place.cell);
      const std::size_t at = fight.map.index(place.cell);
      double cover_sum = shooters.empty() ? fight.cover(body, {}) : 0;
      int exposure = 0;
      for (const Body& shooter : shooters) {
        exposure +=
            !fight.foes().empty() && fight.sees(body, shooter) && fight.cover(body, shooter) == 0
                ? 1
                : 0;
        REQUIRE(static_cast<int>(cover(fight.scene.board, body, shooter)) ==
                fight.cover(body, shooter));
        cover_sum += fight.cover(body, shooter) / static_cast<double>(shooters.size());
      }
      const bool idles = fight.foes().empty() && onward[start] < never &&
                         onward[at] >= onward[start] && onward[at] > 0;
      REQUIRE(place.cover() == Approx(idles ? 0 : cover_sum / 2));

      int flanked = 0;
      std::map<std::size_t, float> threats;
      for (std::size_t index = 0; const std::size_t foe : fight.foes()) {
        const bool is_seen = fight.sees(body, fight.bodies[foe]);
        flanked += is_seen && fight.cover(fight.bodies[foe], body) == 0 ? 1 : 0;
        if (const float damage = fight.threat(foe, foe_walks[index++], body); damage > 0) {
          threats[foe] = damage;
        }
      }
      REQUIRE(place.exposure() == static_cast<float>(exposure));
      REQUIRE(place.flanked_foes() == static_cast<float>(flanked));
      std::map<std::size_t, float> found;
      place.for_each_threat([&](std::size_t foe, float damage) { found[foe] = damage; });
      REQUIRE(found == threats);

      const auto progress = [&](const std::vector<double>& walks) {
        const double share = (walks[start] - walks[at]) / fight.scene.units[0].move_radius;
        return Approx(walks[start] < never ? std::clamp(share, -1., 1.) : 0).margin(1e-4);
      };
      REQUIRE(is_near(place.goal_distance(), to_goal[at]));
      REQUIRE(place.goal_progress() == progress(to_goal));
      REQUIRE(place.search_progress() == progress(to_search));
      REQUIRE(place.path_progress() == progress(to_foe));
      const auto watched = std::ranges::count_if(approaches, [&](Cell cell) {
        return fight.sees(body, {cell}) &&
               fight.within(body, {cell}, fight.scene.units[0].watch_range);
      });
      REQUIRE(place.watched_share() * static_cast<float>(approaches.size()) == Approx(watched));
    }
  }
}

TEST_CASE("the sight of a window is that of the lines to its cells, at any distance") {
  wits::Generator random{5};
  const auto below = [&](int count) {
    return static_cast<int>(random.below(static_cast<unsigned>(count)));
  };
  for (int trial = 0; trial < 60; ++trial) {
    const float walls = 0.02F * static_cast<float>(trial % 5);
    const auto board = *Board<>::make(
        100, 48, [&](Cell) { return random.chance(walls) ? Ground::wall : Ground::open; });
    const detail::Box all{{40, 0}, {87, 47}};
    const Cell corner{40 + below(48), below(48)};
    const detail::Box window =
        detail::Box{corner, {corner.x + 7 + below(8), corner.y + 7 + below(8)}}.within(all);
    detail::NearWalls walls_near;
    REQUIRE(walls_near.list(board.layers(), all));
    detail::Sightings sightings{walls_near, window};
    std::array<Cell, 8> eyes;
    for (unsigned bit = 0; bit < eyes.size(); ++bit) {
      sightings.add(eyes[bit] = {40 + below(48), below(48)}, bit);
    }
    window.for_each_cell([&](Cell cell) {
      unsigned expected = 0;
      for (unsigned bit = 0; bit < eyes.size(); ++bit) {
        expected |= unsigned{sees(board, eyes[bit], cell)} << bit;
      }
      REQUIRE(sightings.at(cell) == expected);
    });
  }
}

using Yard = Front<Board<>>;

/// `#` is a wall, `=` low cover, `A` the actor, `f` a foe, `G` a goal and `?` where a foe was last
/// seen.
Yard yard_of(const std::vector<std::string>& rows) {
  Yard yard{*Board<>::make(static_cast<int>(rows[0].size()), static_cast<int>(rows.size())), {{}}};
  for (std::size_t at = 0; at < yard.board.cells(); ++at) {
    const Cell cell{static_cast<int>(at % rows[0].size()), static_cast<int>(at / rows[0].size())};
    const char symbol = rows[at / rows[0].size()][at % rows[0].size()];
    REQUIRE(yard.board.set(
        cell, symbol == '#' ? Ground::wall : (symbol == '=' ? Ground::low_cover : Ground::open)));
    if (symbol == 'A') {
      yard.units[0].position = ai::to_vec2(cell);
    } else if (symbol == 'f') {
      yard.units.push_back({ai::Stance::foe, ai::to_vec2(cell)});
    } else if (symbol == 'G' || symbol == '?') {
      (symbol == 'G' ? yard.objective : yard.contacts).push_back(cell);
    }
  }
  return yard;
}

Raider raider(const std::map<std::string, float>& weights) {
  Raider mind;
  for (const auto& [name, weight] : weights) {
    REQUIRE(mind.set(name, weight));
  }
  return mind;
}

std::vector<std::byte> for_decisions(std::size_t{1} << 20U);

wits::Result<ai::Bundle> decide(const Raider& mind, const Yard& yard) {
  wits::Generator generator;
  return mind.decide(yard, 0, survey<Raider>(yard).places, for_decisions, generator);
}

TEST_CASE("the Tactician obeys a board's sight, among its places and among any others") {
  int shots = 0;
  for (std::uint64_t seed = 0; seed < 36; ++seed) {
    CAPTURE(seed);
    Skirmish<Plain> fight{seed};
    if (fight.bodies.empty()) {
      continue;
    }
    fight.scene.units[0].skills = {{.range = 9, .effect = {1}, .cost = 0}};
    const auto surveyed = survey<Raider>(fight.scene);
    std::vector reversed(surveyed.places.begin(), surveyed.places.end());
    std::reverse(reversed.begin(), reversed.end());
    const auto check = [&](const auto& places) {
      std::set<std::array<std::size_t, 2>> expected;
      for (std::size_t place = 0; place < places.size(); ++place) {
        for (const std::size_t foe : fight.foes()) {
          const Body body = fight.bodies[0].at(places[place].cell);
          if (fight.within(body, fight.bodies[foe], 9) && fight.sees(body, fight.bodies[foe])) {
            expected.insert({place, foe});
          }
        }
      }
      std::vector<ai::Bundle> room(2000);
      std::set<std::array<std::size_t, 2>> found;
      const auto bundles = Raider{}.rank(fight.scene, 0, places, for_decisions, room);
      for (const ai::Bundle& bundle : *bundles) {
        if (bundle.acts()) {
          found.insert({bundle.place, bundle.target});
        }
      }
      REQUIRE(found == expected);
      shots += static_cast<int>(found.size());
    };
    check(surveyed.places);
    check(reversed);
  }
  CHECK(shots > 500);
}

TEST_CASE("an unseen unit changes no answer, and a decision on a board allocates nothing") {
  const Raider mind = raider({{"ActionHealthTaken", 1},
                              {"MoveToCover", 1},
                              {"MoveThroughDanger", -1},
                              {"MoveToGoal", 1},
                              {"MoveToScout", 1},
                              {"MoveToFlank", 0.3F},
                              {"MoveIntoThreat", -0.1F},
                              {"MoveAlongPath", 0.2F}});
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    Skirmish<Plain> fight{seed};
    if (fight.bodies.empty()) {
      continue;
    }
    const auto before = decide(mind, fight.scene);
    for (Trooper& unit : fight.scene.units) {
      if (unit.side == ai::Stance::unseen) {
        unit.position =
            seed % 2 == 0 ? fight.scene.units[0].position + ai::Vec2{1, 0} : ai::Vec2{-5, NAN};
        unit.watch_damage = unit.strike_damage = 9;
      }
    }
    std::vector<std::byte> memory(ai::board_places_size(mind, fight.scene));
    wits::Result<ai::Bundle> after;
    CHECK(support::allocations_in([&] {
            wits::Generator generator;
            after = mind.decide(fight.scene, 0, ai::board_places(mind, fight.scene, 0, memory),
                                for_decisions, generator);
          }) == 0);
    REQUIRE((before && after));
    CHECK(*before == *after);
  }
}

TEST_CASE("with no foe in sight a unit goes to its goal or searches, by cover, and does not idle") {
  const Raider mind =
      raider({{"MoveToCover", 10}, {"MoveToGoal", 1}, {"MoveHoldGoal", 1}, {"MoveToScout", 1}});
  const auto visits = [&](Yard yard, int turns) {
    std::vector<ai::Vec2> ends;
    while (turns-- > 0) {
      ends.push_back(yard.units[0].position = decide(mind, yard)->destination);
    }
    return ends;
  };
  const std::vector<std::string> rows{"#A...........", "#...........G", "#..=........."};
  Yard yard = yard_of(rows);
  const std::vector<ai::Vec2> to_goal = visits(yard, 6);
  CHECK(to_goal[0] == ai::Vec2{4, 2});
  CHECK(to_goal[2] == ai::Vec2{12, 1});
  CHECK(to_goal[5] == ai::Vec2{12, 1});

  yard.contacts = std::exchange(yard.objective, {});
  CHECK(visits(yard, 3).back() == ai::Vec2{12, 1});
  yard.contacts.clear();
  yard.searched_columns = 12;
  CHECK(visits(yard, 3).back().x == 12);
}

TEST_CASE("a squad, a whole turn and a decision across frames take a board's places as they are") {
  const Raider mind = raider({{"ActionHealthTaken", 1}, {"MoveToCover", 1}});
  Yard yard = yard_of({"A.#f.", "..#..", "....."});
  yard.units[0].skills = {{.range = 9, .effect = {3}, .ends_turn = true}};
  yard.units[0].stride = 5;
  const ai::Bundle bundle = *decide(mind, yard);
  REQUIRE((bundle.moves && bundle.acts()));

  const auto surveyed = survey<Raider>(yard);
  const std::array squad{ai::Member{mind, yard, 0, surveyed.places}};
  CHECK(ai::next_order(squad, for_decisions)->bundle.score == bundle.score);
  wits::Generator generator;
  CHECK(*mind.start(yard, 0, surveyed.places, for_decisions, generator).finish() == bundle);

  std::vector<std::byte> memory(ai::board_places_size(mind, yard));
  const auto places = [&] { return ai::board_places(mind, yard, 0, memory); };
  CHECK(mind.take_turn(yard, 0, places, for_decisions, generator,
                       [&](const ai::Bundle& step) { yard.units[step.target].health -= 3; }));
  CHECK(yard.units[1].health == 7);
}

TEST_CASE("on a board a unit closes in on a longer reach, and keeps out of an ally's blast") {
  const Raider mind = raider({{"MoveAlongPath", 1}, {"MoveIntoThreat", -1}});
  Yard yard = yard_of({"A.................f", "...................", "..................."});
  yard.units[0].skills = {{.effect = {5}}};
  yard.units[1].skills = {{.range = 14, .effect = {2}}};
  CHECK(decide(mind, yard)->destination.x == 4);
  yard.units[1].health = 100;
  CHECK(decide(mind, yard)->destination.x == 1);

  yard.units[1].skills = {
      {.shape = wits::CircleAroundTarget{1}, .range = 30, .effect = {2}, .aims_at_ground = false}};
  yard.units.push_back({ai::Stance::ally, {5, 1}});
  CHECK(decide(mind, yard)->destination.x == 3);
}

TEST_CASE("on a board a unit walks round walls to the foe that it can catch") {
  Yard yard = yard_of({"f.#A.......f", "..#.........", "............"});
  yard.units[0].skills = {};
  yard.units[1].stride = 9;
  yard.units[2].stride = 1;
  const Raider mind = raider({{"MoveToCatch", 1}});
  CHECK(decide(mind, yard)->destination.x == 7);
  std::swap(yard.units[1].stride, yard.units[2].stride);
  CHECK(decide(mind, yard)->destination.x < 2);
}

TEST_CASE("a fact that no policy reads is not worked out") {
  Yard yard = yard_of({"A....."});
  yard.searched_columns = 3;
  REQUIRE(decide(raider({{"MoveToGoal", 1}}), yard));
  CHECK(yard.questions == 0);
  REQUIRE(decide(raider({{"MoveToScout", 1}}), yard));
  CHECK(yard.questions > 0);
}

TEST_CASE("a unit stands watch where it overlooks the corner that a foe will come round") {
  Yard yard = yard_of({"?...", "###.", "A...", "...."});
  yard.units[0].stride = 3;
  yard.units[0].skills = {{.targets = {.self = true}}};
  const ai::Bundle bundle = *decide(raider({{"ActionStandWatch", 1}}), yard);
  CHECK(bundle.acts());
  const Cell post{static_cast<int>(bundle.destination.x), static_cast<int>(bundle.destination.y)};
  CHECK((sees(yard.board, post, {3, 0}) && !sees(yard.board, Cell{0, 2}, Cell{3, 0})));
  CHECK(bundle.score == Approx(10. / 23));
}

TEST_CASE("a grenade is not aimed off the board") {
  Yard yard = yard_of({"A..f"});
  yard.units[0].skills = {
      {.shape = ai::CircleAroundTarget{1}, .range = 9, .needs_sight = false, .effect = {1}}};
  const auto surveyed = survey<Raider>(yard);
  std::vector<ai::Bundle> room(100);
  std::set<std::array<int, 2>> aims;
  const auto bundles = Raider{}.rank(yard, 0, surveyed.places, for_decisions, room);
  for (const ai::Bundle& bundle : *bundles) {
    if (bundle.acts()) {
      aims.insert({surveyed.places.aimed_cell(bundle).x, surveyed.places.aimed_cell(bundle).y});
    }
  }
  CHECK(aims == std::set<std::array<int, 2>>{{2, 0}, {3, 0}});
}

TEST_CASE("a goal may be a field that the game keeps") {
  struct Siege : Yard {
    Field to_gate;
    [[nodiscard]] const Field& goals(const Trooper& /*actor*/) const { return to_gate; }
  };
  Siege siege{yard_of({"A#G", "..."}), {}};
  REQUIRE(siege.to_gate.update(siege.board, siege.objective));
  CHECK(survey<Marcher>(siege).places[0].goal_distance() == 4);
}

TEST_CASE("bad input to the places of a board is a named problem, which the decision passes on") {
  const auto refusal = [](const auto& spoil) {
    Yard yard = yard_of({"A..#", "..f."});
    spoil(yard);
    const wits::Error error = decide({}, yard).error();
    return std::tuple{error.problem, std::string{error.message}, error.number};
  };
  const auto bad = [](const char* message, int number) {
    return std::tuple{wits::Problem::bad_input, std::string{message}, number};
  };
  CHECK(refusal([](Yard& yard) { yard.units[1].position.x = 4; }) ==
        bad("a unit stands off the board", 1));
  CHECK(refusal([](Yard& yard) { yard.units[0].position.y = NAN; }) ==
        bad("a unit stands off the board", 0));
  CHECK(refusal([](Yard& yard) { yard.units[1].position = {3, 0}; }) ==
        bad("a unit stands in a wall, or on ground that it cannot enter", 1));
  CHECK(refusal([](Yard& yard) { yard.units[1] = {ai::Stance::foe, {2.5F, 0.5F}, 1}; }) ==
        bad("a unit's body does not fit where it stands", 1));
  CHECK(refusal([](Yard& yard) { yard.units[0].mover = 3; }) ==
        bad("the board has no such kind of mover", 0));
  CHECK(refusal([](Yard& yard) { yard.units[0].action_points = NAN; }) ==
        bad("the actor's move, stride or action points are negative or NaN", 0));
  CHECK(refusal([](Yard& yard) { yard.units[1].watch_damage = -1; }) ==
        bad("a foe's move, or the range or damage of its reaction, is negative or NaN", 1));
  CHECK(refusal([](Yard& yard) { yard.objective = {{0, 0}, {0, 2}}; }) ==
        bad("a goal, or where a foe was last seen, is off the board", 1));
  CHECK(std::get<0>(refusal([](Yard& yard) {
          yard.units.resize(67, {.side = ai::Stance::foe, .position = {2, 1}, .watch_damage = 1});
        })) == wits::Problem::over_limit);

  const Yard yard = yard_of({"A..f"});
  std::vector<std::byte> memory;
  for (int tries = 0; tries < 2; ++tries) {
    const wits::Error error = ai::board_places(Raider{}, yard, 0, memory).status().error();
    REQUIRE(error.problem == wits::Problem::scratch_too_small);
    memory.resize(static_cast<std::size_t>(error.number));
  }
  CHECK(ai::board_places(Raider{}, yard, 0, memory).size() == 3);
}

} // namespace
} // namespace board_reference::tactics
