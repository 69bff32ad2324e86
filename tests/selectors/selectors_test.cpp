#include "core/toy_kit.hpp"
#include "support/catch.hpp"

#include <wits/selectors.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace selectors_test {

using namespace wits;
using Scores = std::vector<float>;

template <class Selector>
auto offered(const Scores& scores, Generator& generator) {
  auto selection = Selector{}.template selection<std::size_t>(generator);
  static_assert(SelectionOf<decltype(selection), std::size_t>);
  for (std::size_t option = 0; option < scores.size(); ++option) {
    selection.offer(option, scores[option]);
  }
  return selection;
}

template <class Selector>
Result<Choice<std::size_t>> pick(const Scores& scores) {
  Generator generator{1};
  return offered<Selector>(scores, generator).result();
}

/// Checks each option's share of the picks against its odds, within 4.5 standard deviations.
template <class Selector>
void check_odds(const Scores& scores, const std::vector<double>& odds) {
  constexpr int rounds = 20000;
  Generator generator{7};
  std::vector<int> wins(scores.size());
  for (int round = 0; round < rounds; ++round) {
    ++wins.at(offered<Selector>(scores, generator).result()->option);
  }
  double total = 0;
  for (const double each : odds) {
    total += each;
  }
  for (std::size_t option = 0; option < scores.size(); ++option) {
    const double share = odds[option] / total;
    CAPTURE(option);
    CHECK(wins[option] ==
          Approx(share * rounds).margin(4.5 * std::sqrt(rounds * share * (1 - share))));
  }
}

TEMPLATE_TEST_CASE("only a usable score is picked", "", FirstAbove<0.5>, BestAbove<0.5>,
                   RandomAmongTop<3>, RandomNearBest<1>, WeightedRandom, Softmax<1>, Softmax<0>) {
  STATIC_REQUIRE(std::is_empty_v<TestType>);
  CHECK(pick<TestType>({}).error().problem == Problem::no_option);
  CHECK(pick<TestType>({NAN, -infinity}).error().problem == Problem::no_option);
  CHECK(pick<TestType>({NAN, -infinity, 2, NAN})->option == 2);
  CHECK(pick<TestType>({NAN, -infinity, 2, NAN})->score == 2);
  CHECK(pick<TestType>({NAN, infinity, NAN})->option == 1);
}

TEST_CASE("a threshold is met by a score that equals it") {
  CHECK(pick<FirstAbove<0.5>>({0.4F, 0.5F, 0.9F})->option == 1);
  CHECK(pick<BestAbove<0.5>>({0.4F, 0.5F, 0.9F, 0.9F})->option == 2);
  CHECK(pick<BestAbove<0.5>>({0.4F, 0.5F})->option == 1);
  CHECK(pick<FirstAbove<-1>>({-2, -1, 0})->option == 1);
  CHECK_FALSE(pick<FirstAbove<0.5>>({0.4F, 0}));
  CHECK_FALSE(pick<BestAbove<0.5>>({0.4F, 0}));
}

TEST_CASE("RandomAmongTop is fair among the top alone") {
  check_odds<RandomAmongTop<3>>({2, 5, 1, 2, 9, 2}, {1, 1, 0, 0, 1, 0});
  check_odds<RandomAmongTop<3>>({-4, 0}, {1, 1});
  check_odds<RandomAmongTop<1>>({1, 3, 3}, {0, 1, 0});
}

TEST_CASE("RandomNearBest is fair among the near alone, in any order") {
  check_odds<RandomNearBest<0.25>>({5, 5.5, 6, 7, 7, 8}, {0, 0, 1, 1, 1, 1});
  check_odds<RandomNearBest<0.25>>({8, 7, 7, 6, 5.5, 5}, {1, 1, 1, 1, 0, 0});
  check_odds<RandomNearBest<0.25>>({-6, -5, -4}, {0, 1, 1});
  check_odds<RandomNearBest<0>>({0, -1, 0}, {1, 0, 1});
  check_odds<RandomNearBest<1>>({1, infinity}, {0, 1});
}

TEST_CASE("RandomNearBest stays fair among more options than it keeps") {
  Scores scores(100);
  std::vector<double> odds(100);
  for (std::size_t option = 0; option < scores.size(); ++option) {
    scores[option] = static_cast<float>(1 + option * 37 % 100);
    odds[option] = scores[option] >= 25 ? 1 : 0;
  }
  check_odds<RandomNearBest<0.75>>(scores, odds);
}

TEST_CASE("WeightedRandom takes scores as chances") {
  check_odds<WeightedRandom>({1, 0, 3, -2, 6}, {1, 0, 3, 0, 6});
  check_odds<WeightedRandom>({3e38F, 3e38F, 3e38F}, {1, 1, 1});
  check_odds<WeightedRandom>({1, infinity, 5, infinity}, {0, 1, 0, 0});
  CHECK(pick<WeightedRandom>({0, 0, -1}).error().problem == Problem::no_option);
}

TEST_CASE("Softmax follows the Boltzmann distribution at any size of score") {
  check_odds<Softmax<2>>({0, 3, -1, 1}, {1, std::exp(1.5), std::exp(-0.5), std::exp(0.5)});
  check_odds<Softmax<1>>({-3e38F, 5000, 5002}, {0, 1, std::exp(2.0)});
  check_odds<Softmax<0>>({1, 2, 1, 2}, {0, 1, 0, 1});
  check_odds<Softmax<1>>({1, infinity, 2}, {0, 1, 0});
}

TEST_CASE("a selector tells the least score that it could have picked") {
  Generator generator;
  CHECK(offered<BestAbove<2>>({1, 8, 4}, generator).threshold() == 2);
  CHECK(offered<RandomAmongTop<2>>({1, 8, 4}, generator).threshold() == 4);
  CHECK(offered<RandomNearBest<0.25>>({1, 8, 4}, generator).threshold() == 6);
}

TEST_CASE("a selector serves any kit, and its number can be tuned") {
  toy::Chooser<toy::Size, Best>::With<FirstAbove<tunable(2)>> ai;
  const std::vector options{1, 2, 3, 4};
  CHECK(ai.choose(options)->option == 2);
  REQUIRE(ai.set("Threshold", 3));
  CHECK(ai.choose(options)->option == 3);

  toy::Chooser<toy::Size, Softmax<tunable(1)>> warm;
  CHECK(warm.set("Temperature", -1).error().problem == Problem::out_of_range);
}

} // namespace selectors_test
