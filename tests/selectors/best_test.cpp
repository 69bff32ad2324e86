#include "support/catch.hpp"

#include <wits/selectors/best.hpp>

#include <array>
#include <initializer_list>

namespace best_test {

using namespace wits;

template <class Selector>
Result<Choice<std::size_t>> pick(std::initializer_list<float> scores, Generator& generator) {
  auto selection = Selector::template selection<std::size_t>(generator);
  STATIC_REQUIRE(SelectionOf<decltype(selection), std::size_t>);
  std::size_t option = 0;
  for (const float score : scores) {
    selection.offer(option++, score);
  }
  return selection.result();
}

TEMPLATE_TEST_CASE("the highest usable score wins", "", Best, BestWithRandomTies) {
  Generator generator;
  CHECK(pick<TestType>({NAN, -3, -1, NAN, -2}, generator)->option == 2);
  CHECK(pick<TestType>({}, generator).error().problem == Problem::no_option);
  CHECK(pick<TestType>({NAN, -infinity}, generator).error().problem == Problem::no_option);
}

TEST_CASE("Best gives a tie to the first") {
  Generator generator;
  CHECK(pick<Best>({1, 2, 2}, generator)->option == 1);
}

TEST_CASE("BestWithRandomTies is fair among the best alone") {
  Generator generator{3};
  std::array<int, 5> wins{};
  for (int round = 0; round < 9000; ++round) {
    ++wins.at(pick<BestWithRandomTies>({1, 1, 2, 2, 2}, generator)->option);
  }
  CHECK(wins[0] + wins[1] == 0);
  for (const int count : {wins[2], wins[3], wins[4]}) {
    CHECK(count == Approx(3000).margin(180));
  }
}

} // namespace best_test
