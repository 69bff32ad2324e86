#include "board/random_map.hpp"

#include <numeric>

namespace walk_test {

using namespace board_reference;

bool overlaps(const Body& body, const std::vector<Body>& others) {
  return std::ranges::any_of(others, [&](const Body& other) {
    return std::ranges::any_of(Map::cells_of(body), [&](Cell cell) {
      return std::ranges::count(Map::cells_of(other), cell) > 0;
    });
  });
}

/// The steps of one body among other units.
struct Crowd {
  const Map& map;
  Body body;
  std::vector<Body> foes;
  std::vector<Body> allies;
  std::vector<Body> zones;

  [[nodiscard]] bool is_controlled(Cell cell) const {
    bool is_beside = false;
    for (const Body& zone : zones) {
      for (const Cell theirs : Map::cells_of(zone)) {
        for (const Cell own : Map::cells_of(body.at(cell))) {
          is_beside = is_beside || map.adjacent(own, theirs);
        }
      }
    }
    return is_beside && cell != body.cell;
  }

  [[nodiscard]] std::vector<Step> operator()(Cell from) const {
    std::vector<Step> steps = map.steps(body.at(from));
    std::erase_if(steps, [&, stops = is_controlled(from)](const Step& step) {
      return stops || overlaps(body.at(step.to), foes);
    });
    return steps;
  }

  [[nodiscard]] double cost_of(std::span<const Cell> route) const {
    double total = 0;
    Cell from = body.cell;
    for (const Cell to : route) {
      double cheapest = never;
      for (const Step& step : (*this)(std::exchange(from, to))) {
        cheapest = step.to == to ? std::min(cheapest, step.cost) : cheapest;
      }
      total += cheapest;
    }
    return total;
  }
};

TEMPLATE_LIST_TEST_CASE("a reach has the places, costs and routes of Dijkstra's algorithm", "",
                        Kinds) {
  std::size_t places = 0;
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    RandomMap<TestType> made{seed};
    const Map& map = made.map;
    for (const Body& body : made.bodies_that_fit(4)) {
      Crowd crowd{map, body, made.bodies_that_fit(6), made.bodies_that_fit(6), {}};
      crowd.zones = {crowd.foes.begin(), crowd.foes.begin() + std::ssize(crowd.foes) / 2};
      const float budget =
          std::array{0.F, 3.F, 6.F, 7.5F, 20.F, wits::infinity}[made.random.below(6)];
      CAPTURE(seed, body.cell.x, body.cell.y, body.size, body.kind, budget);
      Memory memory{reach_size(made.board, budget)};
      const auto found =
          reach(made.board, body, budget, {crowd.foes, crowd.allies, crowd.zones}, memory.scratch);
      REQUIRE(found);
      REQUIRE(found->slots() <= Reach<typename TestType::Type>::most_slots(made.board, budget));
      REQUIRE((*found)[0].cell == body.cell);
      REQUIRE(std::ranges::is_sorted(*found, {}, &Place::cost));

      const std::vector<double> costs = map.costs_from({body.cell}, crowd);
      std::vector<int> listed(costs.size());
      for (const Place& place : *found) {
        ++listed[map.index(place.cell)];
        REQUIRE(place.cost == found->cost(place.cell));
      }
      std::vector<Cell> room(costs.size());
      for (std::size_t at = 0; at < costs.size(); ++at) {
        const Cell cell = map.cell_at(at);
        const double expected = costs[at] <= budget + 1e-6 ? costs[at] : never;
        const bool stands =
            expected < never && (cell == body.cell || !overlaps(body.at(cell), crowd.allies));
        REQUIRE(is_near(found->cost(cell), expected));
        REQUIRE((listed[at] == (stands ? 1 : 0) && found->can_stand(cell) == stands));
        if (stands && made.random.chance(0.1F)) {
          const std::span<const Cell> route = found->route(cell, room);
          REQUIRE(is_near(found->cost(cell), crowd.cost_of(route)));
          REQUIRE((route.empty() ? body.cell : route.back()) == cell);
          std::array<Cell, 3> start;
          REQUIRE(std::ranges::equal(found->route(cell, start),
                                     route.first(std::min(route.size(), start.size()))));
          REQUIRE(found->ends_walk(cell) == crowd.is_controlled(cell));
        }
      }
      places += found->size();
    }
  }
  CHECK(places > 1000);
}

TEMPLATE_LIST_TEST_CASE("a field has the cost of each cell's walk to the nearest goal", "", Kinds) {
  int walks = 0;
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    RandomMap<TestType> made{seed};
    const Map& map = made.map;
    const Body body = made.any_body();
    const std::vector<Cell> goals{made.any_cell(), made.any_cell()};
    std::vector<Cell> ends;
    std::vector<std::vector<Step>> backward(map.tiles.size());
    for (std::size_t at = 0; at < map.tiles.size(); ++at) {
      const Body here = body.at(map.cell_at(at));
      const std::vector<Step> steps = map.steps(here);
      std::size_t given = 0;
      made.board.for_each_step(here, [&](Cell to, float cost) {
        REQUIRE(
            (given < steps.size() && to == steps[given].to && is_near(cost, steps[given].cost)));
        ++given;
      });
      REQUIRE((given == steps.size() && made.board.fits(here) == map.fits(here)));
      for (const Step& step : steps) {
        backward[map.index(step.to)].push_back({here.cell, step.cost});
      }
      if (map.fits(here) && overlaps(here, {{goals[0]}, {goals[1]}})) {
        ends.push_back(here.cell);
      }
    }
    const auto costs = map.costs_from(ends, [&](Cell cell) { return backward[map.index(cell)]; });

    Memory memory{distances_size(made.board, body)};
    const auto found = distances(made.board, goals, body, memory.scratch);
    Field field;
    REQUIRE((found && field.update(made.board, goals, body)));
    for (std::size_t at = 0; at < costs.size(); ++at) {
      const Cell cell = map.cell_at(at);
      REQUIRE((is_near(found->at(cell), costs[at]) && field.at(cell) == found->at(cell)));
      const Cell next = field.next(made.board, cell);
      if (costs[at] == 0 || costs[at] == never) {
        REQUIRE(next == cell);
      } else {
        const double step = Crowd{map, body.at(cell), {}, {}, {}}.cost_of({&next, 1});
        REQUIRE(is_near(field.at(cell), step + costs[map.index(next)]));
        ++walks;
      }
    }
  }
  CHECK(walks > 1000);
}

/// For each cell, the first cell that steps in either direction join to it.
std::vector<std::size_t> components(const Map& map, int kind) {
  std::vector<std::size_t> roots(map.tiles.size());
  const auto root_of = [&](std::size_t at) {
    while (roots[at] != at) {
      at = roots[at] = roots[roots[at]];
    }
    return at;
  };
  std::iota(roots.begin(), roots.end(), std::size_t{0});
  for (std::size_t at = 0; at < roots.size(); ++at) {
    for (const Step& step : map.steps({map.cell_at(at), 1, kind})) {
      const std::size_t other = root_of(map.index(step.to));
      roots[other] = root_of(at);
    }
  }
  for (std::size_t at = 0; at < roots.size(); ++at) {
    roots[at] = root_of(at);
  }
  return roots;
}

TEMPLATE_TEST_CASE("a board knows which cells are connected, through any changes", "", Storeys,
                   Octile, Squeezing, Rooms, PointyHexes, FlatHexes) {
  std::array<int, 2> answers{};
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    RandomMap<TestType> made{seed};
    const Map& map = made.map;
    for (std::size_t count = 0; count < map.tiles.size() * (seed % 4); ++count) {
      made.change();
    }
    const int kind = made.below(TestType::Type::kinds);
    const std::vector<std::size_t> roots = components(map, kind);
    for (std::size_t at = 0; at < roots.size(); ++at) {
      const Cell one = map.cell_at(at);
      for (const Cell other : {map.cell_at(roots[at]), made.any_cell(), made.any_cell()}) {
        const bool expected = map.admits(one, kind) && roots[at] == roots[map.index(other)];
        REQUIRE(made.board.connected(one, other, kind) == expected);
        REQUIRE((made.board.region(one, kind) != 0 &&
                 made.board.region(one, kind) == made.board.region(other, kind)) == expected);
        ++answers[expected ? 1 : 0];
      }
    }
  }
  CHECK(std::min(answers[0], answers[1]) > 1000);
}

} // namespace walk_test
