#include "core/toy_kit.hpp"
#include "support/catch.hpp"

#include <array>
#include <cmath>

namespace ai_test {

using namespace toy;
using namespace wits;

constexpr std::array options{3, 8, 9, 12};

TEST_CASE("an AI stores its tunable numbers and nothing else") {
  STATIC_REQUIRE(
      std::is_empty_v<Chooser<Fixed<Product<Size, Size>, 2>, Fixed<Size, 1>, BelowTen, Best>>);
  STATIC_REQUIRE(sizeof(Chooser<Tunable<Size, 1>, Fixed<Even, 2>, Tunable<Patience, 1>>) ==
                 2 * sizeof(float));
}

TEST_CASE("a policy fixed at 0 is never instantiated") {
  const Chooser<Fixed<Poisoned<int>, 0>, Fixed<Size, -1>>::With<BelowTen> ai;
  CHECK(ai.choose(options)->option == 3);
  CHECK(ai.get<Poisoned<int>>() == 0);
}

TEST_CASE("a policy fixed at 0 is known by name, still without being instantiated") {
  struct Holder : Sum<Fixed<Consider<Poisoned<char>, Shifted<1>>, 0>, Even> {};
  Chooser<Fixed<Poisoned<int>, 0>, Fixed<Reciprocal, 0>, Fixed<Holder, 1>, Tunable<Size, 1>> ai;
  CHECK(ai.set("Size", 2));
  CHECK(ai.set("Poisoned", 2).error().problem == Problem::not_tunable);
  CHECK(ai.set("Holder.Poisoned", 2).error().problem == Problem::not_tunable);
  CHECK(ai.set("OneOver", 2).error().problem == Problem::not_tunable);
}

TEST_CASE("a tunable weight changes the choice") {
  Chooser<Fixed<Size, 1>, Tunable<Even, 0.5>, BelowTen> ai;
  CHECK(ai.choose(options)->option == 9);
  REQUIRE(ai.set<Even>(2));
  CHECK(ai.choose(options)->option == 8);
  REQUIRE(ai.set("even", -1));
  CHECK(ai.get<Even>() == -1);
}

TEST_CASE("an unlisted knob has its default and an unlisted modifier weighs 0") {
  CHECK(Chooser<>{}.get<Patience>() == 0.5F);
  CHECK(Chooser<Fixed<Patience, 0>>{}.get<Patience>() == 0);
  CHECK(Chooser<>{}.get<Size>() == 0);
}

TEST_CASE("a refused setting names its cause and changes nothing") {
  Chooser<Fixed<Size, 1>, Tunable<Patience, 0.25>, Tunable<Even, 1>> ai;
  CHECK(ai.set("Sighs", 1).error().problem == Problem::unknown_name);
  CHECK(ai.set("Size", 1).error().problem == Problem::not_tunable);
  CHECK(ai.set("Patience", 1.5F).error().problem == Problem::out_of_range);
  CHECK(ai.set("Even", std::nanf("")).error().problem == Problem::out_of_range);
  CHECK(ai.set<Even>(infinity).error().problem == Problem::out_of_range);
  CHECK(ai.get<Patience>() == 0.25F);
  CHECK(ai.get<Even>() == 1);
}

struct Appeal : Product<Consider<Size, Shifted<tunable(1)>>, Consider<Reciprocal, Shifted<2>>> {};

TEST_CASE("a nested number is set by its dotted path") {
  Chooser<Tunable<Appeal, 2>> ai;
  CHECK(ai.choose(std::array{1})->score == 2 * (1 + 1) * (1 + 2));
  REQUIRE(ai.set("Appeal.Size.Shift", 4));
  CHECK(ai.choose(std::array{1})->score == 2 * (1 + 4) * (1 + 2));
  CHECK(ai.set("Appeal.OneOver.Shift", 4).error().problem == Problem::not_tunable);
  CHECK(ai.set("Size.Shift", 4).error().problem == Problem::unknown_name);
}

TEST_CASE("a path that fits two numbers sets neither") {
  Chooser<Sum<Tunable<Size, 1>, Tunable<Size, 2>>> ai;
  CHECK(ai.set("Size", 4).error().problem == Problem::unknown_name);
  CHECK(ai.choose(std::array{1})->score == 3);
}

} // namespace ai_test
