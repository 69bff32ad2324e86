// What statuses, the order of turns, mana and reserves are worth.
#include "battlefield/party_fight.hpp"

#include <algorithm>
#include <cmath>

namespace party_test {

/// Both sides have 1,000 hit points and do 20 a round, so everyone outlives every status.
Fight long_fight(const Skill& skill) {
  return {{{.health = 500, .skills = {skill, hit(10)}},
           {.team = 1, .health = 1000, .skills = {hit(20)}},
           {.health = 500, .skills = {hit(10)}}}};
}

TEST_CASE("a status is worth the hit points that it will cost or save") {
  const auto worth = [](const Skill& skill) {
    return look(long_fight(skill)).of("ActionStatus", 0, skill.targets.foes ? 1 : 2);
  };
  CHECK(worth(inflict(poison(7, 3))) == Approx(21));
  CHECK(worth(inflict(stun(2))) == Approx(40));
  CHECK(worth(inflict({.turns = 3, .damage_dealt = -0.25F})) == Approx(15));
  CHECK(worth(grant({.turns = 4, .damage_dealt = 0.5F})) == Approx(20));
  CHECK(worth(grant({.turns = 3, .healing_per_turn = 6})) == Approx(18));
  CHECK(worth(grant({.turns = 4, .shield = 25})) == Approx(25));
  // The foe's second turn comes after a round and a half, or 30 hit points.
  CHECK(worth(inflict({.turns = 2, .damage_taken = 0.5F})) == Approx(20).epsilon(0.26));
  CHECK(worth(grant({.turns = 1, .shield = 500})) <= 20);
  CHECK(worth(grant(poison(7, 3))) == Approx(-21));
}

TEST_CASE("renewing a status earns only what it adds") {
  Fight fight = long_fight(inflict(poison(7, 3)));
  const auto worth_over = [&](Status present) {
    fight.units[1].statuses = {present};
    const Seen seen = look(fight);
    return seen.targets(0).empty() ? -1 : seen.of("ActionStatus", 0, 1);
  };
  CHECK(worth_over(poison(7, 2)) == Approx(7));
  CHECK(worth_over(poison(5, 3)) == Approx(6));
  CHECK(worth_over(poison(7, 3)) == -1);
  CHECK(worth_over(poison(9, 5)) == -1);
  CHECK(worth_over({.kind = 5, .turns = 3, .damage_per_turn = 7}) == Approx(21));
  fight.units[0].skills[0].effect.statuses.stacks = true;
  CHECK(worth_over(poison(7, 3)) == Approx(21));
}

TEST_CASE("a cure and a dispel earn what was left of the statuses that they end") {
  Fight fight = long_fight({{.cures = true}, friends});
  fight.units[0].skills.push_back({{.dispels = true}});
  CHECK(look(fight).targets(0).empty());
  fight.units[1].statuses = {poison(1, 9), {.turns = 2, .healing_per_turn = 4}};
  fight.units[1].health = 900;
  fight.units[2].statuses = {poison(7, 2), {.turns = 2, .healing_per_turn = 4}};
  const Seen seen = look(fight);
  CHECK(seen.of("ActionStatus", 0, 2) == Approx(14));
  CHECK(seen.of("ActionStatus", 2, 1) == Approx(8));
}

TEST_CASE("a status earns nothing past its bearer's expected life") {
  Fight fight = long_fight(inflict(poison(2, 3)));
  fight.units[0].skills.push_back(inflict(poison(2, 12)));
  fight.units[0].skills.push_back(inflict(poison(500, 3)));
  fight.units[1].health = 45;
  fight.units[0].skills[3].uses_left = 0;
  const Seen seen = look(fight);
  CHECK(seen.of("ActionStatus", 0, 1) > 0);
  CHECK(seen.of("ActionStatus", 2, 1) == seen.of("ActionStatus", 0, 1));
  fight.units[0].skills[3].uses_left = 1;
  CHECK(look(fight).of("ActionStatus", 3, 1) <= 45);
}

TEST_CASE("a shield counts for the life that it adds") {
  const Fight fight{{{.health = 900, .skills = {grant({.turns = 9, .shield = 40}), hit(1)}},
                     {.health = 5},
                     {.team = 1, .skills = {hit(20)}}}};
  CHECK(look(fight).of("ActionStatus", 0, 1) > 30);
}

TEST_CASE("a foe that poison will fell before it acts is doomed already") {
  Fight fight{{{.skills = {hit(20)}},
               {.team = 1, .health = 8, .skills = {hit(50)}, .statuses = {poison(9, 1)}},
               {.team = 1, .skills = {hit(5)}}}};
  CHECK(choice(fight) == Pair{0, 2});
  CHECK(look(fight).of("ActionHealthTaken", 0, 1) == 0);

  fight.units[1].statuses[0].ticks_late = true;
  CHECK(choice(fight) == Pair{0, 1});
  fight.units[1].statuses.push_back(stun(1));
  CHECK(choice(fight) == Pair{0, 2});

  fight.units[1].statuses = {poison(9, 1)};
  fight.units[2].health = 0;
  CHECK(choice(fight) == Pair{0, 1});
}

TEST_CASE("a blow that leaves a foe to its poison is a kill, and one on a shield is no waste") {
  Fight fight{{{.skills = {hit(20)}},
               {.team = 1, .health = 29, .statuses = {poison(9, 1)}},
               {.team = 1, .health = 30, .statuses = {poison(9, 1)}},
               {.team = 1, .health = 5, .statuses = {{.turns = 2, .shield = 50}}}}};
  Mind mind;
  REQUIRE(mind.set("ActionKill", 1));
  std::vector<std::byte> scratch(Mind::scratch_size(fight, ai::no_map));
  wits::Generator generator;
  Seen seen;
  REQUIRE(mind.decide(fight, 0, ai::no_map, scratch, generator, seen));
  CHECK(seen.of("ActionKill", 0, 1) == 1);
  CHECK(seen.of("ActionKill", 0, 2) == 0);
  CHECK(seen.of("ActionKill", 0, 3) == 0);
  CHECK(seen.of("ActionHealthTaken", 0, 3) == 20);
}

TEST_CASE("of two like foes, the one that is about to act is felled or wounded") {
  const float health = GENERATE(15.F, 60.F);
  const std::uint32_t next = GENERATE(1U, 2U);
  Fight fight{{{.skills = {hit(20)}},
               {.team = 1, .health = health, .skills = {hit(10)}, .time_to_act = 5},
               {.team = 1, .health = health, .skills = {hit(10)}, .time_to_act = 5}}};
  fight.units[next].time_to_act = 1;
  CHECK(choice(fight) == Pair{0, next});
}

TEST_CASE("an ally that could fall before the next heal is healed, and one that can wait waits") {
  Fight fight{{{.health = 900, .skills = {hit(25), heal(20)}},
               {.health = 25, .skills = {hit(20)}, .time_to_act = 3},
               {.health = 900, .skills = {heal(20)}, .time_to_act = 4},
               {.team = 1, .health = 900, .skills = {hit(30)}, .time_to_act = 2}}};
  CHECK(choice(fight) == Pair{1, 1});
  CHECK(look(fight).of("ActionRescue", 1, 1) == Approx(40));

  SECTION("another healer comes first") { fight.units[2].time_to_act = 1; }
  SECTION("the foe is stunned") { fight.units[3].statuses = {stun(1)}; }
  SECTION("the foe is taunted") { fight.units[3].forced_target = 0; }
  SECTION("no heal is enough") { fight.units[1].health = 5; }
  CHECK(choice(fight) == Pair{0, 3});
}

TEST_CASE("mana and charges are saved for a crowd, and spent when the fight is ending") {
  const bool is_mana = GENERATE(false, true);
  const Skill nova{.effect = {30},
                   .shape = ai::WholeSide{},
                   .price = is_mana ? 5.F : 0,
                   .uses_left = is_mana ? -1 : 1};
  Skill lance = nova;
  lance.shape = ai::SingleTarget{};
  Fight fight{{{.health = 900, .skills = {hit(20), lance}, .mana = 5},
               {.team = 1, .health = 18, .skills = {hit(5)}},
               {.team = 1, .health = 300, .skills = {hit(1)}}}};
  CHECK(choice(fight) == Pair{0, 1});
  CHECK(look(fight).of("SkillOpportunityCost", 1, 1) == Approx(10));

  fight.units[0].skills[1] = nova;
  fight.units[1].health = 300;
  CHECK(decide(fight).skill == 1);
  fight.units[1].health = 3;
  CHECK(decide(fight).skill == 0);

  fight.units[0].health = 4;
  CHECK(look(fight).of("SkillOpportunityCost", 1, 2) == 0);
  CHECK(decide(fight).skill == 1);

  fight.units[0].mana = 4;
  CHECK(look(fight).targets(1).empty() == is_mana);
}

TEST_CASE("a unit neither heals nor prepares when it could end the fight") {
  Fight fight{{{.health = 10, .skills = {heal(500), grant({.turns = 9, .shield = 900}), hit(5)}},
               {.skills = {hit(1)}},
               {.team = 1, .health = 5, .skills = {hit(30)}}}};
  CHECK(choice(fight) == Pair{2, 2});
  CHECK(look(fight).of("ActionWin", 2, 2) == 2000);

  fight.units.push_back(fight.units[2]);
  CHECK(decide(fight).skill == 0);
  CHECK(decide<Twice>(fight).skill == 2);
  fight.units[0].skills[2].shape = ai::WholeSide{};
  CHECK(decide(fight).skill == 2);

  fight.units[3].in_reserve = true;
  CHECK(decide(fight).skill == 0);
}

TEST_CASE("a lone unit does not stun or heal for ever") {
  const Skill delay = GENERATE(inflict(stun(1)), heal(40), grant({.turns = 1, .shield = 40}));
  Fight fight{{{.skills = {delay, hit(5)}}, {.team = 1, .skills = {hit(40)}}}};
  CHECK(decide(fight).skill == 1);
  fight.units.push_back({.health = 1000, .skills = {hit(5)}});
  CHECK(decide(fight).skill == 0);
  fight.quiet_rounds = 4;
  CHECK(decide(fight).skill == 1);
}

TEST_CASE("a reserve that would do more is brought in, and no swap of the foe's brings it out") {
  Fight fight{{{.health = 10, .skills = {hit(10), swap()}},
               {.skills = {hit(10), swap()}, .in_reserve = true},
               {.team = 1, .health = 500, .skills = {hit(20)}}}};
  CHECK(choice(fight) == Pair{1, 1});
  CHECK(decide<Twice>(fight).skill == 0); // Nothing can follow a swap.
  fight.units[0].health = 90;
  CHECK(choice(fight) == Pair{0, 2});

  fight.units[0].element = fight.units[2].element = 1;
  CHECK(choice(fight) == Pair{1, 1});

  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    wits::Generator dice{seed};
    fight.units.clear();
    for (int index = 0; index < 6; ++index) {
      fight.units.push_back({.team = index / 3,
                             .health = dice.between(5, 100),
                             .skills = {hit(dice.between(5, 40)), swap()},
                             .in_reserve = index % 3 != 0});
    }
    std::size_t actor = 0;
    int swaps = 0;
    for (std::size_t round = 0; round < 12; ++round) {
      if (const ai::Bundle bundle = decide(fight, actor); bundle.skill == 1) {
        std::swap(fight.units[actor].in_reserve, fight.units[bundle.target].in_reserve);
        actor = bundle.target;
        ++swaps;
      }
      std::swap(fight.units[3 + round % 3].in_reserve, fight.units[3 + (round + 1) % 3].in_reserve);
    }
    CAPTURE(seed);
    CHECK(swaps <= 1);
  }
}

TEST_CASE("a whole turn pays for its mana, and adds a status only once") {
  const auto gain = [](const Fight& fight) { return decide<Twice>(fight).score * 23 / 10; };
  Fight fight{{{.health = 1, .skills = {hit(10), hit(30), hit(25)}, .mana = 5},
               {.team = 1, .health = 1000, .skills = {hit(2)}}}};
  fight.units[0].skills[1].price = fight.units[0].skills[2].price = 3;
  CHECK(gain(fight) == Approx(40).margin(0.5));
  fight.units[0].mana = 6;
  CHECK(gain(fight) == Approx(60).margin(0.5));

  CHECK(gain(long_fight(inflict(poison(7, 3)))) == Approx(31).margin(0.5));
}

TEST_CASE("a squad with no map shares out its stuns, and wastes no blow") {
  Fight fight{{{.health = 900, .skills = {hit(10), inflict(stun(1))}},
               {.health = 900, .skills = {hit(10), inflict(stun(1))}},
               {.team = 1, .health = 900, .skills = {hit(40)}}}};
  const Mind mind;
  const std::array squad{ai::Member{mind, fight, 0, ai::no_map},
                         ai::Member{mind, fight, 1, ai::no_map}};
  struct Totals : wits::NoTracer {
    void picked(const ai::TracedOrder& order, float /*total*/) { orders = order; }
    ai::TracedOrder orders;
  } seen;
  std::vector<std::byte> scratch(ai::squad_scratch_size(squad));
  const wits::Result<ai::Order> order = ai::next_order(squad, scratch);
  REQUIRE(ai::next_order(squad, scratch, seen));
  CHECK(*order == seen.orders.order);
  CHECK(seen.orders.order.bundle.skill + seen.orders.next.bundle.skill == 1);

  fight.units[0].skills = {hit(50)};
  fight.units[1].skills = {hit(10)};
  fight.units[2] = {.team = 1, .health = 10, .skills = {hit(20)}};
  fight.units.push_back({.team = 1, .health = 50, .skills = {hit(10)}});
  scratch.resize(ai::squad_scratch_size(squad));
  const ai::Order next = *ai::next_order(squad, scratch);
  CHECK(next.bundle.target == (next.actor == 0 ? 3 : 2));
}

/// `number(most)` gives each amount.
Fight random_fight(wits::Generator& dice, const auto& number) {
  const auto sometimes = [&](float most) { return dice.chance(0.3F) ? number(most) : 0; };
  const auto below = [&](std::uint32_t count) { return static_cast<int>(dice.below(count)); };
  const auto status = [&] {
    return Status{below(3),          below(4),          sometimes(12), sometimes(12),
                  sometimes(30),     dice.chance(0.2F), sometimes(1),  sometimes(1),
                  dice.chance(0.2F), dice.chance(0.2F)};
  };
  Fight fight;
  for (int index = 0; index < 6; ++index) {
    Hero hero{.team = index % 2,
              .health = index < 3 ? dice.between(1, 90) : number(90),
              .skills = {hit(number(30)), swap()},
              .row = below(2),
              .forced_target = below(18),
              .in_reserve = index > 3 && dice.chance(0.5F),
              .statuses = {status()},
              .max_health = 90,
              .time_to_act = number(5),
              .mana = number(8)};
    for (const ai::Targets targets : {friends, ai::Targets{.foes = true}}) {
      Skill skill{.effect = {sometimes(30), sometimes(30), status(), dice.chance(0.2F)},
                  .targets = targets,
                  .price = sometimes(6),
                  .uses_left = below(4) - 1};
      skill.shape = dice.chance(0.3F) ? decltype(skill.shape){ai::WholeSide{}} : skill.shape;
      hero.skills.push_back(skill);
    }
    fight.units.push_back(hero);
  }
  return fight;
}

/// A tracer is shown every bundle and every order, with nothing pruned.
struct Highest : wits::NoTracer {
  bool is_choice = false;
  float score = -wits::infinity;

  template <class Traced>
  void option(const Traced& /*traced*/) {
    is_choice = std::is_same_v<Traced, ai::TracedBundle>;
  }
  void scored(float given) { score = is_choice ? wits::larger(score, given) : score; }
};

TEST_CASE("with statuses, pruning changes neither a whole turn nor a squad's order") {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    wits::Generator dice{seed};
    const Fight fight = random_fight(dice, [&](float most) { return dice.between(0, most); });
    Highest highest;
    decide<Twice>(fight, 0, highest);
    CHECK(decide<Twice>(fight).score == Approx(highest.score).margin(1e-4));

    const Mind mind;
    const std::array squad{ai::Member{mind, fight, 0, ai::no_map},
                           ai::Member{mind, fight, 2, ai::no_map},
                           ai::Member{mind, fight, 4, ai::no_map}};
    std::vector<std::byte> scratch(ai::squad_scratch_size(squad));
    CHECK(*ai::next_order(squad, scratch) == *ai::next_order(squad, scratch, highest));
  }
}

TEST_CASE("a party's wild numbers give a legal choice") {
  constexpr std::array wild{NAN, wits::infinity, -wits::infinity, -5.F, 0.F, 1e38F, 1e-42F};
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    wits::Generator dice{seed};
    const Fight fight = random_fight(dice, [&](float most) {
      return dice.chance(0.1F) ? wild[dice.below(wild.size())] : dice.between(0, most);
    });
    for (const ai::Bundle& bundle : {decide(fight), decide<Twice>(fight)}) {
      CHECK_FALSE(std::isnan(bundle.score));
      CHECK((!bundle.acts() || fight.units.at(bundle.target).health > 0));
    }
  }
}

struct Dart {
  Effect effect;
  ai::Targets targets{.foes = true};
  float range = 5;
};
struct Walker {
  int team = 0;
  ai::Vec2 position{};
  std::vector<Dart> skills{};
  std::vector<Status> statuses{};
  float health = 500;
  float max_health = 500;
  float move_radius = 2;
};
struct Field {
  std::vector<Walker> units;
  int taunter = -1;

  [[nodiscard]] int forced_target(const Walker& /*unit*/) const { return taunter; }
  static Effect simulate(const Walker& /*actor*/, const Dart& dart, const Walker& /*unit*/) {
    return dart.effect;
  }
};

TEST_CASE("statuses and taunts count on a map too") {
  Field field{{{.skills = {{{10}}, {{.statuses = poison(7, 3)}}}},
               {.team = 1, .position = {4, 0}, .statuses = {poison(7, 3)}},
               {.team = 1, .position = {-6, 0}},
               {.team = 1, .position = {0, 9}}}};
  const ai::Pattern pattern = ai::Pattern::rings(32);
  std::array<std::byte, ai::scratch_size()> scratch{};
  wits::Generator generator;
  const auto chosen = [&] {
    const ai::Bundle bundle = *ai::PartyTactician{}.decide(field, 0, pattern, scratch, generator);
    return Pair{bundle.skill, bundle.target};
  };
  CHECK(chosen() == Pair{1, 2});
  field.taunter = 1;
  CHECK(chosen() == Pair{0, 1});

  field.units.resize(2);
  field.units[0].health = 1;
  field.units[0].skills.push_back({{.healing = 400}, friends});
  field.units[1].health = 10;
  CHECK(chosen() == Pair{0, 1});
}

} // namespace party_test
