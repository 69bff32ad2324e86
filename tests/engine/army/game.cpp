// Calls every kit through its handle. It is compiled with -ffast-math, and must not include a kit.
#include "engine/army/minds.hpp"

#include <array>
#include <cstdio>
#include <span>
#include <vector>

#if defined(BOOST_HANA_CONFIG_HPP) || defined(RANGES_V3_DETAIL_CONFIG_HPP) || defined(XSIMD_HPP)
#error "a handle's header has included a heavy library"
#endif

namespace {

using namespace army;

/// Unit 0 is empty. The foe at index 2 is overhead in x and y, but 30 metres off on the ground.
struct Skirmish {
  Soldier actor{.position = {1, 0, 1}, .weapons = {{{{.range = 5, .damage = 10}}}}};
  Soldier distant{.team = 1, .position = {1, 1, 31}};
  Soldier close{.team = 1, .position = {4, 30, 1}};
  Level level{.units = {{{nullptr}, {&actor}, {&distant}, {&close}}}, .grid = {}};
};

void play_tacticians(const Minds& minds, wits::Generator& generator) {
  const Skirmish skirmish;
  const Level& level = skirmish.level;
  std::vector<std::byte> scratch(minds.raider.scratch_size(level, *minds.pattern));
  // [call]
  for (const wits::AnyTactician<Level>& mind : {minds.raider, minds.coward}) {
    const wits::Result<wits::Bundle> bundle =
        mind.decide(level, 1, *minds.pattern, scratch, generator);
    std::printf("%s\n", bundle && bundle->acts() ? "strikes" : "waits");
  }
  // [/call]
  std::printf("over frames, at %u\n",
              minds.raider.start(level, 1, *minds.pattern, scratch, generator).finish()->target);
}

void play_on_places(const Minds& minds, wits::Generator& generator) {
  Skirmish skirmish;
  skirmish.close.health = 0;
  const Level& level = skirmish.level;
  // The first is where the actor stands, and only the last is in range of the distant foe.
  std::vector<Spot> spots{{{1, 0, 1}}, {{1, 0, 20}}, {{1, 0, 28}}};
  std::vector<std::byte> scratch(minds.sniper.scratch_size(level, spots));
  const auto tell = [](const wits::Bundle& bundle) {
    std::printf("from place %u at %u\n", bundle.place, bundle.target);
  };
  std::array<wits::Bundle, 2> best{};
  tell(minds.sniper.rank(level, 1, spots, scratch, best)->front());
  const auto places = [&] { return std::span{spots}; };
  if (minds.sniper.take_turn(level, 1, places, scratch, generator, tell)) {
    wits::Decision decision = minds.sniper.start(level, 1, spots, scratch, generator);
    spots = std::vector<Spot>{}; // It has its own copy.
    tell(*decision.finish());
  }
}

void play_planner(const Minds& minds, wits::Generator& generator) {
  const Skirmish skirmish;
  const Level& level = skirmish.level;
  std::vector<std::byte> scratch(minds.archer.scratch_size(level));
  std::printf("shoots %d\n", minds.archer.decide(level, 1, {3}, scratch, generator)->target);
  int shots = 0;
  const auto left = minds.archer.take_turn(level, 1, scratch, generator,
                                           [&](const wits::Plan& /*plan*/) { return ++shots < 2; });
  std::printf("%d shots leave %d point\n", shots, static_cast<int>(left->action_points));
}

void play_trainer(const Minds& minds, wits::Generator& generator) {
  const Beast beast{.moves = {{{10}, {200}}}};
  Arena arena;
  arena.banks[0].elements = {nullptr, &beast};
  arena.banks[1].elements = {&beast};
  const wits::BattleAction action = (*minds.tamer.trigger(arena, {}, generator))[0];
  std::printf("beast %d uses move %u\n", action.user, action.index);
}

void play_guards(const Minds& minds, wits::Generator& generator) {
  const Guard guard{.fatigue = 0.5F, .noises = {{0.2F, 0.9F}}};
  wits::AnyMemory<> memory;
  const auto tell = [&](const wits::AnyUtility<Guard>& mind) {
    const auto pick = mind.decide(guard, memory, generator);
    std::printf("%.*s %d\n", static_cast<int>(pick->name.size()), pick->name.data(),
                static_cast<int>(pick->target));
  };
  tell(minds.sentry);
  minds.sentry.finish(memory); // Its cool-down of 5 starts.
  minds.sentry.advance(memory, 4);
  tell(minds.sentry);
  minds.sentry.advance(memory, 2);
  tell(minds.sentry);
  minds.sentry.finish(memory);
  tell(minds.lookout); // Its second option is another, and so is not cooling down.
  tell(minds.sleeper);
}

} // namespace

int main() {
  const Minds minds = make_minds();
  wits::Generator generator{1};
  play_tacticians(minds, generator);
  play_on_places(minds, generator);
  play_planner(minds, generator);
  play_trainer(minds, generator);
  play_guards(minds, generator);
}
