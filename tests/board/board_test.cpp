#include "board/random_map.hpp"
#include "manual/board.hpp"
#include "support/allocations.hpp"

#include <string_view>
#include <thread>

namespace board_test {

using namespace board_reference;
using wits::Problem;
using Full = Board<Everything>;

bool is(const wits::Status& status, Problem problem, std::string_view cause) {
  UNSCOPED_INFO(status.error().message);
  return status.error().problem == problem &&
         std::string_view{status.error().message}.find(cause) != std::string_view::npos;
}

TEST_CASE("the manual's soldier walks through the mud and the door until it sees its foe") {
  const board_recipes::Map map = *board_recipes::make_map();
  CHECK(board_recipes::approach(map, {1, 1}, {7, 1}) == std::vector<Cell>{{2, 1}, {3, 1}, {4, 1}});
  Field field;
  CHECK(board_recipes::step_toward(map, field, {2, 1}, {7, 1}) == Cell{3, 1});
  CHECK(field.at({0, 1}) == 8);
}

TEST_CASE("a map past the limit is refused, and one at the limit works") {
  CHECK(is(Full::make(4097, 1), Problem::over_limit, "4096"));
  CHECK(is(Full::make(1, 1 << 30), Problem::over_limit, "4096"));
  CHECK(is(Full::make(0, 5), Problem::bad_input, "one column"));
  for (const Cell last : {Cell{4095, 2}, Cell{2, 4095}}) {
    const Board<> board = *Board<>::make(last.x + 1, last.y + 1);
    Memory memory{distances_size(board, {}) + view_size(board)};
    CHECK(distances(board, {&last, 1}, {}, memory.scratch)->at({0, 0}) == 4095);
    CHECK(view(board, {last}, 4096, memory.scratch)->count() == 3 * 4096);
  }
}

TEST_CASE("a change that makes no sense is refused, and changes nothing") {
  Full board = *Full::make(5, 4);
  const std::uint64_t before = board.hash();
  for (const float cost : {-1.F, 0.F, -wits::infinity, std::nanf("")}) {
    CHECK(is(board.set_cost({1, 1}, cost), Problem::bad_input, "a cost"));
    CHECK(is(board.set_link({1, 1}, {3, 3}, cost), Problem::bad_input, "a cost"));
  }
  CHECK(is(board.set_cost({1, 1}, 10'001), Problem::over_limit, "10,000"));
  CHECK(is(board.set_cost({1, 1}, 2, 2), Problem::bad_input, "kind of mover"));
  CHECK(is(board.set_harm({1, 1}, std::nanf("")), Problem::bad_input, "harm"));
  CHECK(is(board.set_height({1, 1}, 40'000), Problem::over_limit, "height"));
  CHECK(is(board.set_edge({1, 1}, {2, 2}, Edge::wall), Problem::bad_input, "share a side"));
  CHECK(is(board.set_link({1, 1}, {1, 1}, 1), Problem::bad_input, "two different"));
  CHECK(is(board.set_mover(0, {.climb = -1}), Problem::bad_input, "climb"));
  for (const Cell off : {Cell{-1, 0}, Cell{5, 0}, Cell{0, 1 << 30}}) {
    for (const wits::Status& status :
         {board.set(off, Ground::wall), board.set_cost(off, 2), board.set_height(off, 1),
          board.set_harm(off, 1), board.set_edge({0, 0}, off, Edge::wall),
          board.set_link({0, 0}, off, 1)}) {
      CHECK(is(status, Problem::bad_input, "off the board"));
    }
    CHECK((!sees(board, off, {0, 0}) && !board.connected({0, 0}, off) && board.harm(off) == 0));
  }
  CHECK(board.hash() == before);
}

TEST_CASE("a unit that cannot stand where it does is reported, with its place in its list") {
  Full board = *Full::make(6, 4);
  REQUIRE((board.set({3, 3}, Ground::wall) && board.set_edge({0, 0}, {1, 0}, Edge::wall)));
  const auto [body, problem, cause] = GENERATE(table<Body, Problem, std::string_view>({
      {Body{{6, 0}}, Problem::bad_input, "off the board"},
      {Body{{1 << 30, -(1 << 30)}, 2}, Problem::bad_input, "off the board"},
      {Body{{3, 3}}, Problem::bad_input, "in a wall"},
      {Body{{2, 2}, 2}, Problem::bad_input, "does not fit"},
      {Body{{5, 0}, 2}, Problem::bad_input, "does not fit"},
      {Body{{0, 0}, 2}, Problem::bad_input, "does not fit"},
      {Body{{2, 1}, 0}, Problem::bad_input, "less than 1"},
      {Body{{2, 1}, 9}, Problem::over_limit, "over 8"},
      {Body{{2, 1}, 1, 2}, Problem::bad_input, "kind of mover"},
  }));
  const auto ask = [&](const Body& walker, const Others& others) {
    Memory memory{reach_size(board, 3)};
    return wits::Status{reach(board, walker, 3, others, memory.scratch).error()};
  };
  const std::array others{Body{{4, 1}}, body};
  CHECK((is(ask(body, {}), problem, cause) && ask(body, {}).error().number == -1));
  for (const Others& given : {Others{others}, Others{{}, others}, Others{{}, {}, others}}) {
    CHECK((is(ask({{1, 2}}, given), problem, cause) && ask({{1, 2}}, given).error().number == 1));
  }
}

TEST_CASE("a question that makes no sense is reported") {
  using Hexes = Board<HexRows<>>;
  const Hexes board = *Hexes::make(6, 4);
  const std::array<Cell, 2> goals{{{0, 0}, {0, 4}}};
  Memory memory{1 << 16};
  CHECK(is(reach(board, {}, std::nanf(""), {}, memory.scratch), Problem::bad_input, "budget"));
  CHECK(is(reach(board, {{1, 1}, 2}, 1, {}, memory.scratch), Problem::bad_input, "on hexes"));
  CHECK(is(distances(board, goals, {}, memory.scratch), Problem::bad_input, "a goal"));
  CHECK(is(view(board, {{6, 0}}, 3, memory.scratch), Problem::bad_input, "off the board"));
  CHECK(is(view(board, {}, -1, memory.scratch), Problem::bad_input, "range"));
}

TEMPLATE_TEST_CASE("asking never allocates, and too little scratch space is reported", "", Plain,
                   Storeys) {
  RandomMap<TestType> made{GENERATE(4U, 5U)};
  const Body body = made.bodies_that_fit(50).at(0);
  const auto& board = made.board;
  std::vector<std::byte> memory(reach_size(board, 9) + distances_size(board, body) +
                                view_size(board));
  const auto ask = [&](std::size_t bytes) {
    wits::Scratch scratch{std::span{memory}.first(bytes)};
    const std::array<wits::Status, 3> answers{
        reach(board, body, 9, {}, scratch).error(),
        distances(board, {&body.cell, 1}, body, scratch).error(),
        view(board, body, 99, scratch).error()};
    return std::ranges::max(answers, {}, [](auto each) { return each.error().problem; }).error();
  };
  Problem problem = Problem::cancelled;
  CHECK(support::allocations_in([&] { problem = ask(memory.size()).problem; }) == 0);
  CHECK(problem == Problem::none);
  CHECK(ask(0).problem == Problem::scratch_too_small);
  for (std::size_t bytes = 1; bytes < memory.size(); bytes += 193) {
    problem = ask(bytes).problem;
    REQUIRE((problem == Problem::none || problem == Problem::scratch_too_small));
  }
}

TEST_CASE("threads may ask one board at once") {
  const RandomMap<Storeys> made{6};
  const auto survey = [&](std::size_t& total) {
    for (std::size_t at = 0; at < made.board.cells(); ++at) {
      Memory memory{reach_size(made.board, 4) + view_size(made.board)};
      if (const auto places = reach(made.board, {made.map.cell_at(at)}, 4, {}, memory.scratch)) {
        const View seen = *view(made.board, {made.map.cell_at(at)}, 9, memory.scratch);
        total += places->size() * static_cast<std::size_t>(seen.count());
      }
    }
  };
  std::array<std::size_t, 3> totals{};
  survey(totals[0]);
  std::thread other{[&] { survey(totals[1]); }};
  survey(totals[2]);
  other.join();
  CHECK((totals[0] > 0 && totals[1] == totals[0] && totals[2] == totals[0]));
}

TEST_CASE("a field is kept while the map, the goals and the body stay as they are") {
  Full board = *Full::make(5, 1);
  Cell goal{4, 0};
  Field field;
  const auto searches = [&](const auto& map, const Body& body = {}) {
    return support::allocations_in(
               [&] { static_cast<void>(field.update(map, {&goal, 1}, body)); }) > 0;
  };
  CHECK((field.at({0, 0}) == wits::infinity && searches(board) && field.at({0, 0}) == 4));
  const Full copy = board;
  REQUIRE((board.set_harm({1, 0}, 3) && board.set({2, 0}, Ground::water)));
  CHECK((!searches(copy) && searches(board) && field.at({0, 0}) == wits::infinity));
  REQUIRE(board.set_mover(1, {.flies = true}));
  CHECK(
      (searches(board, {.kind = 1}) && field.at({0, 0}) == 4 && !searches(board, {{3, 0}, 1, 1})));
  goal = {1, 0};
  CHECK((searches(board) && Field{field}.at({0, 0}) == 1));
  REQUIRE((board.set({2, 0}, Ground::open) && board.set_mover(1, {})));
  CHECK(board.hash() == copy.hash());

  goal = {1, 1};
  CHECK((searches(*Board<>::make(2, 2)) && field.at({0, 0}) == 1));
  CHECK((searches(*Board<FourNeighbours>::make(2, 2)) && field.at({0, 0}) == 2));
}

TEST_CASE("the scratch space of a reach does not grow with the map, and a board's memory does") {
  const Board<> lesser = *Board<>::make(64, 64);
  const Board<> greater = *Board<>::make(640, 64);
  CHECK(reach_size(greater, 6) == reach_size(lesser, 6));
  CHECK((greater.bytes() > 9 * lesser.bytes() && greater.bytes() < 4 * greater.cells()));
}

TEMPLATE_TEST_CASE("a shape's centres, steps and neighbours agree with its geometry", "", Plain,
                   PointyHexes, FlatHexes) {
  using Shape = typename TestType::Type::Shape;
  const RandomMap<TestType> made{4};
  for (std::size_t at = 0; at < made.board.cells(); ++at) {
    const Cell cell = made.map.cell_at(at);
    const auto [x, y] = Shape::centre(cell);
    REQUIRE(std::hypot(x - made.map.centre(cell).first, y - made.map.centre(cell).second) < 1e-4);
    REQUIRE(Shape::cell_at(x + 0.2F, y - 0.2F) == cell);
    REQUIRE(Shape::steps({5, 6}, cell) == made.map.depth({5, 6}, cell));
    std::vector<Cell> neighbours = Map::round(cell);
    std::erase_if(neighbours, [&](Cell other) {
      return !made.map.contains(other) || made.map.depth(cell, other) != 1;
    });
    std::vector<Cell> given;
    made.board.for_each_neighbour(cell, [&](Cell other) { given.push_back(other); });
    REQUIRE(given == neighbours);
  }
}

} // namespace board_test
