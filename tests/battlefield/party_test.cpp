// The rules of a fight with no map, and whole seeded battles.
#include "battlefield/party_fight.hpp"
#include "party/greedy.hpp"
#include "party/player.hpp"

#include <wits/tactician/any.hpp>

#include <algorithm>
#include <type_traits>

namespace party_test {

TEST_CASE("with no map, rows, taunts and reserves say whom a skill may be aimed at") {
  Fight fight{{{.skills = {{.effect = {10}, .is_melee = true},
                           hit(10),
                           {.effect = {10}, .shape = ai::WholeRow{}},
                           {.effect = {10}, .shape = ai::WholeSide{}},
                           heal(10),
                           swap()}},
               {.team = 1},
               {.team = 1, .row = 1},
               {.team = 1, .row = 1},
               {.team = 1, .in_reserve = true},
               {.in_reserve = true},
               {.health = 0, .in_reserve = true},
               {.skills = {hit(1)}, .row = 1}}};
  Seen seen = look(fight);
  CHECK(seen.targets(0) == Units{1});
  CHECK(seen.vetoes.at({0, 2}) == "BehindFrontRow");
  CHECK(seen.targets(1) == Units{1, 2, 3});
  CHECK(seen.legal.at({2, 3}) == Units{2, 3});
  CHECK(seen.legal.at({3, 2}) == Units{1, 2, 3});
  CHECK(seen.targets(4) == Units{0, 7});
  CHECK(seen.targets(5) == Units{5});

  Units touched;
  Mind::for_each_touched(fight, 0, {.skill = 3, .target = 1}, [&](std::size_t unit) {
    touched.insert(static_cast<std::uint32_t>(unit));
  });
  CHECK(touched == Units{1, 2, 3});

  fight.units[0].forced_target = 3;
  seen = look(fight);
  CHECK(seen.targets(0) == Units{3});
  CHECK(seen.targets(1) == Units{3});
  CHECK(seen.vetoes.at({1, 1}) == "Taunted");
  CHECK(seen.targets(4) == Units{0, 7});

  fight.units[1].health = fight.units[3].health = 0;
  CHECK(look(fight).targets(0) == Units{2});

  std::vector<std::byte> scratch(Mind::scratch_size(fight, ai::no_map));
  wits::Generator generator;
  CHECK(Mind{}.decide(fight, 5, ai::no_map, scratch, generator).error().problem ==
        wits::Problem::no_option);
}

TEST_CASE("with no map, a handle, frames and candidates agree with one call") {
  const Fight fight{{{.skills = {hit(10), hit(20)}}, {.team = 1}, {.team = 1, .health = 15}}};
  const Mind mind;
  const ai::AnyTactician<Fight, ai::NoMap> any{mind};
  std::vector<std::byte> scratch(any.scratch_size(fight, ai::no_map));
  wits::Generator generator;
  const ai::Bundle bundle = decide(fight);
  CHECK(*any.start(fight, 0, ai::no_map, scratch, generator).finish() == bundle);
  std::array<ai::Bundle, 8> room{};
  CHECK(any.rank(fight, 0, ai::no_map, scratch, room)->size() == 5);
  CHECK(mind.candidates(room, fight, 0, ai::no_map, scratch, generator)->size() == 5);
  CHECK(room[0] == bundle);
}

TEST_CASE("with no map, positions are not read, and a shape that needs them is refused") {
  using Plain = ai::Tactician<ai::Fixed<ai::ActionKill, 1>>;
  ai::Scene scene{.units = {{.skills = {{.effect = {30}}}},
                            {.team = 1, .position = {1, 0}},
                            {.team = 1, .position = {900, NAN}, .health = 30}}};
  std::array<std::byte, ai::scratch_size()> scratch{};
  wits::Generator generator;
  CHECK(Plain{}.decide(scene, 0, ai::no_map, scratch, generator)->target == 2);
  scene.units[0].skills.push_back({.shape = ai::Line{}});
  const wits::Error error = Plain{}.decide(scene, 0, ai::no_map, scratch, generator).error();
  CHECK(error.problem == wits::Problem::bad_input);
  CHECK(error.number == 1);
}

/// Whether a command would change a hero's health, shield or statuses, by the game's own rules.
bool has_a_point(const party::Battle& battle, party::Command command) {
  const party::Hero& hero = battle.units[battle.actor()];
  for (std::size_t index = 0; index < battle.units.size(); ++index) {
    const party::Hero& unit = battle.units[index];
    const party::Effect effect = party::Battle::simulate(hero, hero.skills[command.skill], unit);
    const auto has = [&](const auto& test) { return std::ranges::any_of(unit.statuses, test); };
    const auto is_as_good = [&](const party::Status& status) {
      const party::Status added = effect.statuses.value_or(party::Status{});
      return status.kind == added.kind && status.turns >= added.turns &&
             status.shield >= added.shield && status.damage_per_turn >= added.damage_per_turn;
    };
    if (battle.lands_on(command, index) && (effect.damage + effect.absorbed > 0 ||
                                            (effect.healing > 0 && unit.health < unit.max_health) ||
                                            (effect.cures && has(&party::Status::is_harmful)) ||
                                            (effect.statuses && !has(is_as_good)))) {
      return true;
    }
  }
  return false;
}

/// Whether a command would fell every foe, by its mean damage.
bool wins(const party::Battle& battle, party::Command command) {
  const party::Hero& hero = battle.units[battle.actor()];
  bool fells_all = battle.is_legal(command);
  for (std::size_t index = 0; index < battle.units.size(); ++index) {
    const party::Hero& unit = battle.units[index];
    const int damage = party::Battle::simulate(hero, hero.skills[command.skill], unit).damage;
    fells_all = fells_all && (unit.team == hero.team ||
                              unit.health <= (battle.lands_on(command, index) ? damage : 0));
  }
  return fells_all;
}

TEST_CASE("seeded party battles end, with no pointless act and no win passed over") {
  party::Player player;
  int chances_to_win = 0;
  const auto watched = [&](const party::Battle& battle) {
    const std::optional<party::Command> given = player(battle);
    REQUIRE(given);
    const party::Command command = given.value_or(party::Command{});
    REQUIRE(battle.is_legal(command));
    REQUIRE(has_a_point(battle, command));
    for (std::size_t other = 0; other < 18; ++other) {
      if (wins(battle, {other / 6, other % 6})) {
        REQUIRE(wins(battle, command));
        ++chances_to_win;
      }
    }
    return command;
  };
  const auto idler = [](const party::Battle& /*battle*/) {
    return std::optional<party::Command>{};
  };
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    CHECK(party::Battle{seed}.play(watched, party::greedy));
    CHECK(party::Battle{seed}.play(watched, watched));
    CHECK(party::Battle{seed}.play(watched, idler) == 0);
  }
  CHECK(chances_to_win > 100);
}

TEST_CASE("at any attention, a hero's act has a point, and the battle ends") {
  party::Player player;
  const auto watched = [&](const party::Battle& battle) {
    const std::optional<party::Command> given = player(battle);
    REQUIRE((given && has_a_point(battle, given.value_or(party::Command{}))));
    return given;
  };
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    REQUIRE(player.mind.set<wits::Attention>(static_cast<float>(seed % 3) / 3));
    CHECK(party::Battle{seed}.play(watched, watched));
  }
}

} // namespace party_test
