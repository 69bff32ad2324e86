#include "support/catch.hpp"
#include "utility/fixtures.hpp"

#include <bit>
#include <cmath>

namespace dithering_test {

using namespace wits;
using namespace fixtures;

template <class... Policies>
struct Life {
  Utility<Policies...> ai{};
  typename Utility<Policies...>::Memory memory{};
  Generator generator{};

  /// Decides once a tick, and gives the picks in a row.
  std::string live(const Agent& agent, int ticks = 1) {
    std::string picks;
    for (int tick = 0; tick < ticks; ++tick) {
      picks += describe(ai.decide(agent, memory, generator));
      memory.advance(1);
    }
    return picks;
  }

  /// A and B take turns to lead by 1 %.
  std::string waver() {
    std::string picks;
    for (int tick = 0; tick < 6; ++tick) {
      picks += live(tick % 2 == 0 ? Agent{{0.505F, 0.5F}} : Agent{{0.5F, 0.505F}});
    }
    return picks;
  }
};

TEST_CASE("options that alternate by 1 % dither, unless there is a margin or momentum") {
  CHECK(Life<A<>, B<>>{}.waver() == "ABABAB");
  CHECK(Life<A<>, B<>, Fixed<SwitchMargin, 0.05>>{}.waver() == "AAAAAA");
  CHECK(Life<A<>, B<>, Fixed<Momentum, 0.05>>{}.waver() == "AAAAAA");
  CHECK(Life<A<Urgent>, B<Urgent>, Fixed<SwitchMargin, 0.05>>{}.waver() == "AAAAAA");
  CHECK(Life<A<Fixed<SwitchMargin, 0>>, B<>, Fixed<SwitchMargin, 0.05>>{}.waver() == "ABBBBB");
}

TEST_CASE("a margin gives way to a clear lead, an urgent option or a higher bucket") {
  Life<A<>, B<Fixed<UrgentAbove, 0.8>>, C<Fixed<Priority, 1>>, Fixed<SwitchMargin, 0.25>> life;
  CHECK(life.live({{0.5F}}) == "A");
  CHECK(life.live({{0.5F, 0.74F}}) == "A");
  CHECK(life.live({{0.5F, 0.75F}}) == "B");
  CHECK(life.live({{0.1F}}) == "A");
  CHECK(life.live({{0.9F, 0.85F}}) == "A");
  CHECK(life.live({{0.8F, 0.81F}}) == "B");
  CHECK(life.live({{1, 1, 0.01F}}) == "C");
}

TEST_CASE("momentum raises the current score by its share") {
  Life<A<>, B<>, Fixed<Momentum, 0.5>> life;
  CHECK(life.live({{0.5F}}) == "A");
  CHECK(life.live({{0.5F, 0.74F}}) == "A");
  CHECK(life.live({{0.5F, 0.76F}}) == "B");
}

TEST_CASE("a cool-down starts when its option ends") {
  Life<A<Fixed<Cooldown, 3>>, B<>> life;
  const Agent keen{{0.9F, 0.1F}};
  CHECK(life.live(keen, 5) == "AAAAA");
  life.memory.finish();
  CHECK(life.live(keen, 5) == "BBBAA");
  CHECK(life.live({{0, 0}}) == "-");
  CHECK(life.live(keen, 3) == "BBA");
}

TEST_CASE("long timers keep time at 60 Hz") {
  constexpr int hour = 60 * 60 * 60;
  constexpr float week = 7 * 24 * 3600;
  utility::Memory<2> memory{.commitment_left = week, .cooldown_left = {week, 1800}};
  int ticks_cooling = 0;
  for (int tick = 0; tick < hour; ++tick) {
    ticks_cooling += memory.cooldown_left[1] > 0 ? 1 : 0;
    memory.advance(1.F / 60);
  }
  CHECK(memory.cooldown_left[0] == week - 3600);
  CHECK(memory.commitment_left == week - 3600);
  CHECK(ticks_cooling == Approx(hour / 2.0).epsilon(0).margin(1));
}

TEST_CASE("a short timer counts down by plain subtraction, and an endless one stays endless") {
  utility::Memory<1> memory{.commitment_left = infinity, .cooldown_left = {3}};
  float expected = 3;
  for (int tick = 0; tick < 100; ++tick) {
    memory.advance(1.F / 60);
    expected -= 1.F / 60;
  }
  CHECK(memory.cooldown_left[0] == expected);
  CHECK(memory.commitment_left == infinity);
}

TEST_CASE("a commitment holds until it runs out, its option fails or an urgent one outranks it") {
  Life<A<Fixed<Commitment, 4>, Awake>, B<Fixed<Priority, 1>>, C<Fixed<UrgentAbove, 0.8>>> life;
  REQUIRE(life.live({{0.5F}}) == "A");
  SECTION("running out") { CHECK(life.live({{0.1F, 1, 0.7F}}, 5) == "AAABB"); }
  SECTION("a veto") { CHECK(life.live({{0.5F, 0, 0.1F}, {}, false}) == "C"); }
  SECTION("a score of 0") { CHECK(life.live({{0, 0.1F}}) == "B"); }
  SECTION("urgency") { CHECK(life.live({{0.5F, 0, 0.8F}}) == "C"); }
  SECTION("urgency that scores less") { CHECK(life.live({{0.9F, 0, 0.8F}}) == "A"); }
}

TEST_CASE("an urgent option of a higher bucket interrupts at any score") {
  Life<A<Fixed<Commitment, 9>>, B<Fixed<Priority, 1>, Urgent>> life;
  CHECK(life.live({{1}}) == "A");
  CHECK(life.live({{1, 0.01F}}) == "B");
}

TEST_CASE("the current target is followed when the range changes") {
  Life<A<FoesById, Threat>, Fixed<SwitchMargin, 0.2>> life;
  CHECK(life.live({{1}, {{7, 0.5F}, {8, 0.6F}}}) == "A8");
  CHECK(life.live({{1}, {{8, 0.5F}, {9, 0.6F}}}) == "A8");
  CHECK(life.live({{1}, {{9, 0.1F}}}) == "A9");
}

TEST_CASE("a chase that never ends is given up for another target, or another option") {
  Life<A<FoesById, Threat, Fixed<GiveUpAfter, 3>>, B<Fixed<GiveUpAfter, 1>>> life;
  const Agent hunter{{1, 0.1F}, {{7, 0.9F}, {8, 0.5F}}};
  CHECK(life.live(hunter, 7) == "A7A7A7A8A8A8A7");
  for (int blow = 0; blow < 4; ++blow) { // Each blow that lands starts the time afresh.
    life.memory.finish();
    CHECK(life.live(hunter, 2) == "A7A7");
  }
  life.memory = {};
  CHECK(life.live({{1, 0.1F}, {{7, 0.9F}}}, 4) == "A7A7A7B");
  Story story;
  CHECK(!life.ai.decide(Agent{{0, 1}}, life.memory, life.generator, story));
  CHECK(story.text.str() == "[B !GiveUpAfter ");
}

TEST_CASE("a memory saved as bytes carries on as the original does") {
  Life<A<Fixed<Commitment, 3>, Fixed<Cooldown, 2>>, B<>> life;
  REQUIRE(life.live({{1}}) == "A");
  const auto bytes = std::bit_cast<std::array<std::byte, sizeof life.memory>>(life.memory);
  decltype(life) loaded{.memory = std::bit_cast<decltype(life.memory)>(bytes)};
  CHECK(loaded.live({{0.1F, 0.5F}}, 3) == "AAB");
  CHECK(loaded.live({{1, 0.5F}}, 2) == "BA");
}

TEST_CASE("a damaged memory and senseless time do no harm") {
  Life<A<Fixed<Cooldown, 2>>, B<>> life{.memory = {5, 99, infinity, {NAN, NAN}}};
  CHECK(life.live({{1, 0.5F}}) == "A");
  life.memory = {.cooldown_left = {1, 0}};
  const auto before = life.memory;
  life.memory.advance(NAN);
  life.memory.advance(-1);
  CHECK(life.memory == before);
}

TEST_CASE("the trace shows momentum, a cool-down and an overruled pick") {
  Life<A<Fixed<Momentum, 0.5>, Fixed<SwitchMargin, 0.5>>, B<>, C<Fixed<Cooldown, 9>>> life;
  REQUIRE(life.live({{0, 0, 1}}) == "C");
  REQUIRE(life.live({{1}}) == "A");
  Story story;
  CHECK(life.ai.decide(Agent{{0.5F, 1, 1}}, life.memory, life.generator, story));
  CHECK(story.text.str() == "[A Value=0.5*1 A=0.5*1 Momentum=0.5*0.5 :0.75 [B Value=1*1 B=1*1 :1 "
                            "[C !Cooldown [B !SwitchMargin >A");
}

} // namespace dithering_test
