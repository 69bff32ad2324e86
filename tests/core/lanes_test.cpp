#include "support/catch.hpp"

#include <wits/core/generator.hpp>
#include <wits/core/lanes.hpp>

#include <algorithm>

namespace lanes_test {

using namespace wits;

template <class Real, class Formula>
void check_each_lane_matches_a_float(Formula formula) {
  constexpr std::array odd_ones{0.F, -0.F, 1.F, infinity, -infinity, 1e-42F, NAN};
  Generator generator{7};
  const auto draw = [&] {
    return generator.chance(0.3F) ? odd_ones[generator.below(7)] : generator.between(-99, 99);
  };
  int differences = 0;
  for (int round = 0; round < 500; ++round) {
    std::array<float, lane_count<Real>> first{};
    auto second = first;
    auto results = first;
    std::generate(first.begin(), first.end(), draw);
    std::generate(second.begin(), second.end(), draw);
    store_lanes(formula(load_lanes<Real>(first.data()), load_lanes<Real>(second.data())),
                results.data());
    for (std::size_t lane = 0; lane < results.size(); ++lane) {
      const float expected = formula(first[lane], second[lane]);
      const bool same = std::isnan(expected)
                            ? std::isnan(results[lane])
                            : std::bit_cast<int>(expected) == std::bit_cast<int>(results[lane]);
      differences += same ? 0 : 1;
    }
  }
  CHECK(differences == 0);
}

TEMPLATE_TEST_CASE_SIG("each lane has the bits of a float", "", ((std::size_t Count), Count), 4, 8,
                       16) {
  SKIP_UNLESS(Count <= native_lane_count)
  using Real = typename LaneWidth<Count>::Real;
  check_each_lane_matches_a_float<Real>([](auto a, auto b) { return (a * b + a) / b - 3; });
  check_each_lane_matches_a_float<Real>(
      [](auto a, auto b) { return -a * square_root(absolute(b)); });
  check_each_lane_matches_a_float<Real>([](auto a, auto b) { return smaller(a, b); });
  check_each_lane_matches_a_float<Real>([](auto a, auto b) { return larger(a, b); });
  check_each_lane_matches_a_float<Real>([](auto a, auto) { return exponential(a); });
  check_each_lane_matches_a_float<Real>([](auto a, auto) { return logarithm(a); });
  check_each_lane_matches_a_float<Real>(
      [](auto a, auto) { return binary_exponential(clamped(a, -50, 0)); });
  check_each_lane_matches_a_float<Real>(
      [](auto a, auto b) { return select((a < b && a != 1) || !(b >= 0), a, 2); });
  check_each_lane_matches_a_float<Real>([](auto a, auto b) {
    return lane_by_lane([](float x, float y) { return x > y ? x : 2 * y; }, a, b);
  });
}

TEMPLATE_TEST_CASE_SIG("lanes reduce", "", ((std::size_t Count), Count), 1, 4, 8, 16) {
  SKIP_UNLESS(Count <= native_lane_count)
  using Real = typename LaneWidth<Count>::Real;
  for (std::size_t lane = 0; lane < Count; ++lane) {
    std::array<float, Count> floats{};
    floats[lane] = 5;
    const auto lanes = load_lanes<Real>(floats.data());
    CHECK(largest_lane(lanes) == 5);
    CHECK(lane_bits(lanes > 1) == 1U << lane);
    CHECK_FALSE(any(lanes > 5));
  }
}

TEST_CASE("the exponential follows the standard one and stays finite") {
  double worst = 0;
  for (int step = -87'000; step <= 88'000; ++step) {
    const float x = static_cast<float>(step) / 1000;
    worst = std::max(worst, std::abs(exponential(x) / std::exp(double{x}) - 1));
  }
  CHECK(worst < 3e-7);
  CHECK(exponential(0.F) == 1);
  CHECK(exponential(-infinity) > 0);
  CHECK(is_finite(exponential(infinity)));
}

TEST_CASE("the logarithm and the binary exponential follow the standard ones") {
  double worst_power = 0;
  double worst_logarithm = 0;
  for (int step = -124'000; step <= 124'000; ++step) {
    const float x = static_cast<float>(step) / 1000;
    const float power = binary_exponential(x);
    worst_power = std::max(worst_power, std::abs(power / std::exp2(double{x}) - 1));
    if (step != 0) {
      worst_logarithm =
          std::max(worst_logarithm, std::abs(logarithm(power) / std::log(double{power}) - 1));
    }
  }
  CHECK(worst_power < 3e-7);
  CHECK(worst_logarithm < 3e-7);
  CHECK(logarithm(1.F) == 0);
  CHECK(is_finite(logarithm(0.F)));
  CHECK(is_finite(logarithm(infinity)));
}

} // namespace lanes_test
