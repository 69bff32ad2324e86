#include "support/catch.hpp"

#include <wits/core/generator.hpp>

#include <array>

TEST_CASE("the generator gives SplitMix64's published sequence") {
  wits::Generator generator{1234567};
  CHECK(generator.peek(2) == 9817491932198370423U);
  CHECK(generator.next() == 6457827717110365317U);
  CHECK(generator.next() == 3203168211198807973U);
  CHECK(wits::Generator{generator.state()}.next() == 9817491932198370423U);
}

TEST_CASE("bounded draws are uniform even where a plain remainder would not be") {
  wits::Generator generator{1};
  std::array<int, 3> thirds{};
  std::array<int, 3> remainders{};
  for (int draw = 0; draw < 30'000; ++draw) {
    const std::uint32_t number = generator.below(3U << 30U);
    ++thirds.at(number >> 30U);
    ++remainders.at(number % 3);
  }
  for (std::size_t index = 0; index < 3; ++index) {
    CHECK(thirds[index] == Approx(10'000).margin(330));
    CHECK(remainders[index] == Approx(10'000).margin(330));
  }
}

TEST_CASE("real draws fill their range evenly") {
  wits::Generator generator{2};
  std::array<int, 4> quarters{};
  for (int draw = 0; draw < 40'000; ++draw) {
    ++quarters.at(static_cast<std::size_t>(generator.between(2, 6)) - 2);
  }
  for (const int count : quarters) {
    CHECK(count == Approx(10'000).margin(350));
  }
}
