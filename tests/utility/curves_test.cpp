#include "support/catch.hpp"

#include <wits/core/generator.hpp>
#include <wits/core/knobs.hpp>
#include <wits/core/lanes.hpp>
#include <wits/curves.hpp>

#include <algorithm>
#include <cmath>

namespace curves_test {

using namespace wits;

template <class Curve, class Formula>
void check_follows(Formula formula) {
  double worst = 0;
  for (int step = 1; step < 256; ++step) {
    const float x = static_cast<float>(step) / 256;
    const double error = std::abs(Curve{}(x)-std::clamp(formula(double{x}), 0.0, 1.0));
    worst = error <= worst ? worst : error;
  }
  CHECK(worst < 2e-6);
}

TEST_CASE("each curve follows its formula") {
  check_follows<Linear<0.5, 0.25>>([](double x) { return 0.5 * x + 0.25; });
  check_follows<Linear<-3, 2>>([](double x) { return 2 - 3 * x; });
  check_follows<Rescale<0.75, 0.25>>([](double x) { return 1.5 - 2 * x; });
  check_follows<Polynomial<1>>([](double x) { return x; });
  check_follows<Polynomial<2, -4, 1, 0.5>>([](double x) { return 4 * x * (1 - x); });
  check_follows<Polynomial<3, 2>>([](double x) { return 2 * std::pow(x, 3); });
  check_follows<Polynomial<4>>([](double x) { return std::pow(x, 4); });
  check_follows<Polynomial<0.5>>([](double x) { return std::sqrt(x); });
  check_follows<Polynomial<2.7>>([](double x) { return std::pow(x, 2.7); });
  check_follows<Logistic<>>([](double x) { return 1 / (1 + std::exp(-10 * (x - 0.5))); });
  check_follows<Logistic<-80, 1>>([](double x) { return 1 / (1 + std::exp(80 * (x - 1))); });
  check_follows<Logit<5, 0.25>>([](double x) { return 0.25 + std::log(x / (1 - x)) / 5; });
  check_follows<StepAt<0.5, 0.75, 0.25>>([](double x) { return x < 0.5 ? 0.75 : 0.25; });
  check_follows<Bell<0.25, 0.125>>([](double x) { return std::exp(-32 * std::pow(x - 0.25, 2)); });
  check_follows<PiecewiseLinear<Knot<0.25, 0>, Knot<0.5, 1>, Knot<1, 0.5>>>(
      [](double x) { return std::min(4 * x - 1, 1.5 - x); });
}

TEST_CASE("the end points are as documented") {
  CHECK(Linear<0.5, 0.25>{}(-7.F) == 0.25F);
  CHECK(Linear<0.5, 0.25>{}(7.F) == 0.75F);
  CHECK(Polynomial<2.7>{}(0.F) == 0);
  CHECK(Polynomial<2.7>{}(1.F) == 1);
  CHECK(Logistic<>{}(0.5F) == 0.5F);
  CHECK(Logistic<>{}(-infinity) == Approx(0.00669285));
  CHECK(Logit<80, 1>{}(0.F) == 0);
  CHECK(Logit<80, 0>{}(1.F) == 1);
  CHECK(Logit<-10>{}(0.F) == 1);
  CHECK(Logit<-10>{}(1.F) == 0);
  CHECK(Bell<>{}(0.5F) == 1);
  CHECK(Bell<0, 0.1>{}(0.9F) == 0);
}

TEST_CASE("an empty range is a step") {
  CHECK(Rescale<5, 5>{}(4.9F) == 0);
  CHECK(Rescale<5, 5>{}(5.F) == 1);
  CHECK(Bell<0.5, 0>{}(0.5F) == 1);
  CHECK(Bell<0.5, 0>{}(0.501F) == 0);
  CHECK(Logit<0>{}(0.49F) == 0);
  CHECK(Logit<0>{}(0.51F) == 1);
  const PiecewiseLinear<Knot<0, 0>, Knot<10, 0.5>, Knot<10, 1>> jump;
  CHECK(jump(5.F) == 0.25F);
  CHECK(jump(10.F) == 1);
}

struct FloatOnly {
  float operator()(float x) const { return x * x; }
};

struct Given {};
/// Several curves as one.
template <class... Curves>
struct Chain : Consider<Given, Curves...> {
  template <class Real>
  Real operator()(Real x) const {
    return this->template combine<Real>([x](Given /*given*/) { return x; });
  }
};

using Zigzag = PiecewiseLinear<Knot<-1, 1>, Knot<0.5, 0>, Knot<0.5, 1>, Knot<2, 0.5>>;

template <class Curve>
void check_is_safe_and_matches_in_lanes() {
  using Real = NativeWidth::Real;
  constexpr std::array odd_ones{0.F, 1.F, 0.5F, infinity, -infinity, 1e-42F, 3e38F, NAN};
  Generator generator{5};
  int faults = 0;
  for (int round = 0; round < 300; ++round) {
    std::array<float, lane_count<Real>> inputs{};
    std::array<float, lane_count<Real>> outputs{};
    for (float& x : inputs) {
      x = generator.chance(0.3F) ? odd_ones[generator.below(8)] : generator.between(-0.2F, 1.2F);
    }
    store_lanes(Curve{}(load_lanes<Real>(inputs.data())), outputs.data());
    for (std::size_t lane = 0; lane < inputs.size(); ++lane) {
      const float y = Curve{}(inputs[lane]);
      const bool is_right = std::isnan(inputs[lane]) ? std::isnan(y) && std::isnan(outputs[lane])
                                                     : y >= 0 && y <= 1 && y == outputs[lane];
      faults += is_right ? 0 : 1;
    }
  }
  CAPTURE(name_of<Curve>);
  CHECK(faults == 0);
}

TEST_CASE("any input but NaN gives 0 to 1, with the same bits in lanes") {
  []<class... Curves>(Set<Curves...>) {
    (check_is_safe_and_matches_in_lanes<Curves>(), ...);
  }(Set<OneMinus, Linear<1e30, -5>, Rescale<0.5, 0.5>, Rescale<1e30, -1e30>, Polynomial<0.1>,
        Polynomial<64, 3, -1, 0.5>, Logistic<80, 0>, Logistic<-80, 0>, Logit<>, Logit<0>,
        StepAt<0.5>, Bell<>, Bell<0.5, 0>, Zigzag, Chain<Logistic<>, FloatOnly>>{});
}

TEST_CASE("a curve tuned to some numbers gives the bits of one fixed at them") {
  Chain<Polynomial<tunable(1), tunable(1)>, Logistic<tunable(1), tunable(0)>> tuned;
  const Chain<Polynomial<3, 0.9>, Logistic<7.3, 0.4>> fixed;
  STATIC_REQUIRE(std::is_empty_v<decltype(fixed)>);
  STATIC_REQUIRE(sizeof(Logistic<tunable(1)>) == sizeof(float));
  REQUIRE(set_knob(tuned, "Exponent", 3));
  REQUIRE(set_knob(tuned, "Slope", 0.9F));
  REQUIRE(set_knob(tuned, "Steepness", 7.3F));
  REQUIRE(set_knob(tuned, "Midpoint", 0.4F));
  CHECK(set_knob(tuned, "Exponent", 0).error().problem == Problem::out_of_range);
  for (const float x : {0.F, 0.123F, 0.6F, 0.999F}) {
    CHECK(tuned(x) == fixed(x));
  }
}

TEST_CASE("knots are tuned by number, and one moved too far back makes a jump") {
  PiecewiseLinear<Knot<0, 0>, Knot<4, 0.5>, Knot<tunable(8), tunable(1)>> curve;
  REQUIRE(set_knob(curve, "Knot3.Y", 0));
  CHECK(curve(6.F) == 0.25F);
  REQUIRE(set_knob(curve, "Knot3.X", 1));
  CHECK(curve(2.F) == 0.25F);
  CHECK(curve(4.F) == 0);
}

} // namespace curves_test
