#include "support/catch.hpp"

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
