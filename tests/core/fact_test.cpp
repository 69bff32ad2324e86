#include "support/catch.hpp"
#include "support/engine_types.hpp"

#include <wits/core/fact.hpp>
#include <wits/core/fact_report.hpp>
#include <wits/facts.hpp>

#include <memory>
#include <span>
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
/// Its `mood` is not the fact.
struct Painting {
  int mood = 7;
};
struct Portrait : Painting {};
struct Cheered : Painting {};
struct Sitter : Painting {
  int mood = 8;
};
struct Shop {
  static const std::vector<int>& items(const WithField& keeper) { return keeper.items; }
};
/// What an entity system makes on demand: it refers to the real data.
struct Proxy {
  const WithField* real;
  [[nodiscard]] const std::vector<int>& items() const { return real->items; }
  [[nodiscard]] std::span<const WithField> mood() const { return {real, 1}; }
};
struct YUp {
  float x, y, z;
};
struct UnrealVector {
  double X, Y, Z; // NOLINT(readability-identifier-naming)
};
struct Reported {
  int mood = 0;
  int itmes = 0;
};
namespace elsewhere {
struct Reported {};
} // namespace elsewhere

} // namespace fact_test

template <>
struct wits::Adapter<fact_test::Adapted> {
  static int mood(const fact_test::Adapted& subject) { return subject.mood + 4; }
};

template <>
struct wits::Adapter<fact_test::Cheered> {
  static int mood(const auto& /*subject*/) { return 6; }
};

WITS_IGNORE(items, fact_test::Company);
WITS_IGNORE(mood, fact_test::Painting);
WITS_GROUND_PLANE(fact_test::YUp, x, z);
WITS_GROUND_PLANE(fact_test::UnrealVector, X, Y);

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

TEST_CASE("an ignored member is not read, in a derived class either") {
  const Painting painting;
  CHECK(mood.value_or(9, painting) == 9);
  CHECK(mood.value_or(9, &painting) == 9);
  CHECK(mood.value_or(9, Portrait{}) == 9);
  CHECK(mood.value_or(9, Cheered{}) == 6);
  CHECK(mood.value_or(9, Sitter{}) == 8);
  STATIC_REQUIRE(!items.known<Company, int>);
  STATIC_REQUIRE(wits::kit::ignores<const std::unique_ptr<Painting>&, "mood">);
  STATIC_REQUIRE(!wits::kit::ignores<Painting, "items">);
}

TEST_CASE("asking whether a fact is readable refuses nothing") {
  STATIC_REQUIRE(mood.readable<WithField*>);
  STATIC_REQUIRE(!mood.readable<Company>);
  STATIC_REQUIRE(!mood.readable<Painting>);
}

TEST_CASE("a fact may be optional") {
  STATIC_REQUIRE(!mood.known<Blank>);
  CHECK(mood.value_or(9, Blank{}) == 9);
  CHECK(mood.value_or(9, WithField{}) == 1);
}

TEST_CASE("a fact outlives the copy that a handle gave") {
  const WithField real{.items = {1, 2, 3}};
  const support::CopyingHandle<WithField> handle{&real};
  STATIC_REQUIRE(std::is_same_v<decltype(items(handle)), std::vector<int>>);
  STATIC_REQUIRE(std::is_same_v<decltype(items(Shop{}, handle)), std::vector<int>>);
  CHECK(items(handle) == real.items);
  CHECK(items(Shop{}, handle) == real.items);
}

TEST_CASE("a list that a proxy only refers to is not copied") {
  const WithField real;
  const Proxy proxy{&real};
  CHECK(&items(support::CopyingHandle<Proxy>{&proxy}) == &real.items);
  CHECK(mood(support::CopyingHandle<Proxy>{&proxy}).data() == &real);
}

TEST_CASE("a ground plane gives the facts x and y") {
  CHECK(wits::fact::x(YUp{1, 2, 3}) == 1);
  CHECK(wits::fact::y(YUp{1, 2, 3}) == 3);
  CHECK(wits::fact::y(UnrealVector{1, 2, 3}) == 2);
}

TEST_CASE("the report lists the facts that were found and those that took their defaults") {
  namespace diagnostics = wits::diagnostics;
  const auto subject = std::make_unique<Reported>();
  CHECK(mood(subject) + items.value_or(5, subject) == 5);
  CHECK(diagnostics::is_read<Reported>(mood));
  CHECK_FALSE(diagnostics::is_read<Reported>(items));
  CHECK_FALSE(diagnostics::is_read<Reported>(wits::fact::health));
  CHECK_FALSE(diagnostics::is_read<elsewhere::Reported>(mood));
  const std::string report = diagnostics::fact_report();
  CAPTURE(report);
  CHECK(report.find("Reported\n  found: mood\n  default: items\n") != std::string::npos);
  CHECK(report.find("Adapted\n  found: mood(Adapter)\n") != std::string::npos);
}

} // namespace fact_test
