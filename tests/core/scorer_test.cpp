#include "core/toy_kit.hpp"
#include "support/catch.hpp"
#include "support/event_log.hpp"

#include <array>

namespace scorer_test {

using namespace toy;
using namespace wits;

TEST_CASE("scorers nest") {
  const Chooser<Fixed<Product<Sum<Size, Fixed<Even, 3>>, Reciprocal>, 2>,
                Consider<Size, Shifted<0.5>>>
      ai;
  CHECK(ai.choose(std::array{4})->score == 2 * ((4 + 3) * 0.25) + 4.5);
  CHECK(Chooser<>{}.choose(std::array{4})->score == 0);
}

TEST_CASE("a weight of 0 hides even an infinite value") {
  const Chooser<Tunable<Reciprocal, 0>> ai;
  CHECK(ai.choose(std::array{0})->score == 0);
  CHECK(ai.choose(std::array{0}, support::EventLog{})->score == 0);
}

TEST_CASE("a tracer sees each term, nested, and each veto") {
  support::EventLog log;
  const Chooser<BelowTen, Fixed<Product<Size, Reciprocal>, 3>, Tunable<Even, -1>> ai;
  CHECK(ai.choose(std::array{12, 4}, log)->score == 2);
  CHECK(log.text() == "!BelowTen Product(Size()=4*1 OneOver()=0.25*1 )=1*3 Even()=1*-1 ");
}

template <class>
struct Nest {
  struct Egg {};
};

TEST_CASE("a policy is named after its type unless it names itself") {
  CHECK(name_of<Size> == "Size");
  CHECK(name_of<Reciprocal> == "OneOver");
  CHECK(name_of<Fixed<Reciprocal, 2>> == "OneOver");
  CHECK(name_of<Sum<Size, Product<Even>>> == "Sum");
  CHECK(name_of<Nest<Sum<Size>>::Egg> == "Egg");
}

} // namespace scorer_test
