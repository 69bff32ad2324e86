#include "support/catch.hpp"
#include "support/engine_types.hpp"

#include <wits/core/options.hpp>

#include <range/v3/view/filter.hpp>

#include <list>
#include <vector>

TEST_CASE("options refer to a container") {
  const std::list<int> numbers{4, 5, 6};
  const wits::Options options{numbers};
  CHECK(options.size() == 3);
  CHECK(&options[2] == &numbers.back());
}

TEST_CASE("options keep a view") {
  const std::vector<int> numbers{1, 2, 3, 4, 5};
  const wits::Options odd{numbers | ranges::views::filter([](int n) { return n % 2 == 1; })};
  CHECK(odd.size() == 3);
  CHECK(odd[1] == 3);
}

TEST_CASE("options take whatever a range-for can walk") {
  const support::BareList<int> bare{{4, 5, 6}};
  const wits::Options walked{bare};
  CHECK(walked.size() == 3);
  CHECK(&walked[2] == &bare.elements.back());

  const int plain[]{7, 8}; // NOLINT(modernize-avoid-c-arrays)
  CHECK(wits::Options{plain}[1] == 8);
}

TEMPLATE_TEST_CASE("an engine's array is counted and indexed without being walked", "",
                   support::UnrealArray<int>, support::GodotVector<int>) {
  const TestType array{{{4, 5, 6}}};
  const wits::Options options{array};
  CHECK(options.size() == 3);
  CHECK(&options[2] == &array.elements.back());
  CHECK(array.walks == 0);
}
