#include "core/toy_kit.hpp"
#include "support/catch.hpp"

namespace set_test {

using namespace toy;
using namespace wits;
using std::is_same_v;

using Inner = Set<Fixed<Size, 1>, BelowTen>;
struct Outer : Set<Inner, Fixed<Even, 2>> {};

TEST_CASE("sets nest, by alias or by inheritance") {
  STATIC_REQUIRE(is_same_v<Flattened<Best, Set<>, Outer>,
                           Set<Best, Fixed<Size, 1>, BelowTen, Fixed<Even, 2>>>);
  STATIC_REQUIRE(is_same_v<Flattened<Chooser<Inner>>, Inner>);
}

TEST_CASE("With replaces a weight in its place, and appends the rest") {
  STATIC_REQUIRE(
      is_same_v<Inner::With<Best, Tunable<Size, 3>>, Set<Tunable<Size, 3>, BelowTen, Best>>);
  STATIC_REQUIRE(
      is_same_v<Chooser<Inner>::With<Outer>, Chooser<Fixed<Size, 1>, BelowTen, Fixed<Even, 2>>>);
}

TEST_CASE("With swaps policies that share a slot") {
  STATIC_REQUIRE(
      is_same_v<Set<Best, BelowTen>::With<BestWithRandomTies>, Set<BestWithRandomTies, BelowTen>>);
}

TEST_CASE("Without removes by subject, whatever the weight") {
  STATIC_REQUIRE(is_same_v<Outer::Without<Size>, Set<BelowTen, Fixed<Even, 2>>>);
  STATIC_REQUIRE(
      is_same_v<Chooser<Outer>::Without<Inner::With<Fixed<Size, 9>>>, Chooser<Fixed<Even, 2>>>);
  STATIC_REQUIRE(is_same_v<Set<Best>::Without<BestWithRandomTies>, Set<Best>>);
}

TEST_CASE("equal numbers give one type") {
  STATIC_REQUIRE(is_same_v<Fixed<Size, 2>, Fixed<Size, 2.0>>);
  STATIC_REQUIRE(is_same_v<Fixed<Size, 0>, Fixed<Size, -0.0>>);
}

TEST_CASE("a role goes by the function of every leaf") {
  STATIC_REQUIRE(ScorerRole::holds<Fixed<Product<Size, Tunable<Even, 1>>, 2>>);
  STATIC_REQUIRE(!ScorerRole::holds<Product<Size, BelowTen>>);
  STATIC_REQUIRE(is_same_v<Matching<FilterRole, Outer, Best>, Set<BelowTen>>);
  STATIC_REQUIRE(
      is_same_v<LeavesOf<Sum<Size, Product<Even, Size>, Fixed<Reciprocal, 0>>>, Set<Size, Even>>);
}

} // namespace set_test
