#include "support/catch.hpp"

#include <wits/core/fact.hpp>

#include <memory>
#include <vector>

namespace fact_test {

WITS_DEFINE_FACT(mood);
WITS_DEFINE_FACT(items);

struct WithField {
  int mood = 1;
  std::vector<int> items;
};
struct WithFunction {
  [[nodiscard]] int mood(int bonus = 0) const { return base + bonus; }
  int base = 2;
};
struct WithBits {
  unsigned mood : 3 = 5;
};
struct Adapted {
  int mood = -1;
};
struct Blank {};
struct Company {
  [[nodiscard]] static int mood(const WithField& one, const WithField& other, int bonus) {
    return 10 * one.mood + other.mood + bonus;
  }
  static void items() {}
};

} // namespace fact_test

template <>
struct wits::Adapter<fact_test::Adapted> {
  static int mood(const fact_test::Adapted& subject) { return subject.mood + 4; }
};

namespace fact_test {

TEST_CASE("a fact comes from the adapter, else a member function, else a field") {
  CHECK(mood(Adapted{}) == 3);
  CHECK(mood(WithFunction{}) == 2);
  CHECK(mood(WithFunction{}, 5) == 7);
  CHECK(mood(WithField{}) == 1);
  CHECK(mood(WithBits{}) == 5);
}

TEST_CASE("a field is not copied") {
  const WithField subject;
  CHECK(&items(subject) == &subject.items);
}

TEST_CASE("pointers are followed") {
  const auto owned = std::make_unique<Adapted>();
  CHECK(mood(owned) == 3);
  CHECK(mood(owned.get()) == 3);
}

TEST_CASE("pointers are followed in the arguments too") {
  const auto one = std::make_unique<WithField>(WithField{.mood = 4, .items = {}});
  const WithField other;
  CHECK(mood(Company{}, one, &other, 100) == 141);
  CHECK(mood.value_or(0, std::make_unique<Company>(), one, other, 0) == 41);
}

TEST_CASE("a function that only shares a fact's name is passed over") {
  STATIC_REQUIRE(!mood.known<Company, int>);
  STATIC_REQUIRE(!items.known<Company, int>);
}

TEST_CASE("a fact may be optional") {
  STATIC_REQUIRE(!mood.known<Blank>);
  STATIC_REQUIRE(!mood.known<WithField, int>);
  CHECK(mood.value_or(9, Blank{}) == 9);
  CHECK(mood.value_or(9, WithField{}) == 1);
}

} // namespace fact_test
