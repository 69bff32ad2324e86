#include "core/toy_kit.hpp"
#include "support/catch.hpp"
#include "utility/fixtures.hpp"

#include <cmath>

namespace combinators_test {

using namespace wits;
using namespace fixtures;

template <class Scorer>
float value_of(const std::array<float, 4>& values) {
  const Agent agent{values};
  NoTracer silent;
  return evaluate<float>(Scorer{}, [&](const auto& input) { return input.measure(agent); }, silent);
}

template <template <class...> class Join>
float joined(float first, float second, float third) {
  return value_of<Join<Value<0>, Value<1>, Value<2>>>({first, second, third});
}

TEST_CASE("each combinator follows its formula") {
  CHECK(joined<Minimum>(0.5F, 0.25F, 0.75F) == 0.25F);
  CHECK(joined<Maximum>(-3, -1, -2) == -1);
  CHECK(joined<Mean>(1, 2, 6) == 3);
  CHECK(joined<CompensatedProduct>(0.5F, 0.5F, 1) == Approx(0.375));
  CHECK(joined<CompensatedFactors>(0.5F, 0.5F, 1) == Approx(4. / 9));
}

TEST_CASE("compensation leaves 0, 1, one factor and what is no fraction alone") {
  for (const float value : {-2.F, 0.F, 1.F, 3.F, infinity}) {
    CHECK(joined<CompensatedProduct>(value, 1, 1) == value);
    CHECK(joined<CompensatedFactors>(value, 1, 1) == value);
  }
  CHECK(value_of<CompensatedProduct<Value<0>>>({0.3F}) == 0.3F);
}

TEST_CASE("the two compensations pick different winners") {
  // The even option has the smaller product, 0.25 against 0.27, but gains more on each factor.
  CHECK(joined<CompensatedProduct>(0.5F, 0.5F, 1) < joined<CompensatedProduct>(0.27F, 1, 1));
  CHECK(joined<CompensatedFactors>(0.5F, 0.5F, 1) > joined<CompensatedFactors>(0.27F, 1, 1));
}

TEST_CASE("a combinator of nothing is 0, or 1 if it multiplies") {
  CHECK(value_of<Sum<Minimum<>, Maximum<>, Mean<>>>({}) == 0);
  CHECK(value_of<Product<CompensatedProduct<>, CompensatedFactors<>>>({}) == 1);
}

TEST_CASE("no combinator hides a NaN") {
  CHECK(std::isnan(joined<Minimum>(NAN, 1, 0)));
  CHECK(std::isnan(joined<Minimum>(1, NAN, 0)));
  CHECK(std::isnan(joined<Maximum>(0, 1, NAN)));
  CHECK(std::isnan(joined<CompensatedFactors>(1, NAN, 1)));
}

TEST_CASE("curves and combinators serve another kit") {
  using Nearness = Consider<toy::Size, Rescale<0, 10>, Bell<tunable(0.3)>>;
  toy::Chooser<Mean<Nearness, Fixed<toy::Even, 0.01>>> ai;
  const std::vector options{1, 3, 4, 7};
  CHECK(ai.choose(options)->option == 3);
  REQUIRE(ai.set("Size.Centre", 0.7F));
  CHECK(ai.choose(options)->option == 7);
}

} // namespace combinators_test
