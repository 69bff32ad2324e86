// The mistakes that players of creature games report, on the duel. Each is shown to be a real
// choice: with one thing changed, the same AI does take that option.
#include "games/duel/game.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"

#include <wits/trainer.hpp>

#include <set>

namespace ladder_test {

using namespace wits::trainer;
using duel::Element;
using duel::Species;
using duel::Technique;
using Does = duel::Effect;
using Kind = BattleAction::Kind;
using enum MoveCategory;

constexpr Species of(Element element, int speed = 100, Element ward = Element::none) {
  return {"", {element, Element::none}, 200, {100, 100, 100, 100, speed}, ward};
}
constexpr Species plain = of(Element::plain);
constexpr Species swift = of(Element::plain, 150);
constexpr Species flame = of(Element::flame);
constexpr Species tide = of(Element::tide);
constexpr Species leaf = of(Element::leaf);
constexpr Species gale = of(Element::gale);
constexpr Species shade = of(Element::shade);
constexpr Species warded = of(Element::plain, 100, Element::stone);

constexpr Technique tap{"", Element::plain, physical, 30};
constexpr Technique slam{"", Element::plain, physical, 100};
constexpr Technique wild_swing{"", Element::plain, physical, 120, 50};
constexpr Technique dart{.name = "", .power = 20, .priority = 1};
constexpr Technique splash{"", Element::tide, special, 60};
constexpr Technique flood{"", Element::tide, special, 100};
constexpr Technique blaze{"", Element::flame, special, 100};
constexpr Technique quake{"", Element::stone, physical, 150, 100, MoveTarget::near_others};
constexpr Technique whet{"", Element::plain, status, 0, 100, MoveTarget::self, Does::raise};
constexpr Technique mend{"", Element::plain, status, 0, 100, MoveTarget::self, Does::heal};
constexpr Technique lull{"",  Element::plain,      status,        0,
                         100, MoveTarget::one_foe, Does::inflict, Ailment::sleep};

duel::Creature one(const Species& species, std::initializer_list<const Technique*> known,
                   int health = 200) {
  duel::Creature creature{.species = &species, .health = health};
  creature.moves.fill({&tap, 0});
  std::size_t index = 0;
  for (const Technique* technique : known) {
    creature.moves[index++] = {technique, 10, true};
  }
  return creature;
}

duel::Battle battle_of(std::vector<duel::Creature> own, std::vector<duel::Creature> foes,
                       int slots = 1) {
  duel::Battle battle{{duel::Side{std::move(own), {{}}}, duel::Side{std::move(foes), {{}}}}};
  for (duel::Side& side : battle.sides) {
    for (int slot = 0; slot < slots; ++slot) {
      side.creatures[static_cast<std::size_t>(slot)].slot = slot;
      side.creatures[static_cast<std::size_t>(slot)].last_sent_turn = 0;
    }
  }
  return battle;
}

duel::Player at_level(int level) {
  TunableTrainer trainer;
  REQUIRE(trainer.set<TrainerLevel>(static_cast<float>(level)));
  return duel::player_of(trainer);
}

BattleOrders orders_in(const duel::Battle& battle, int level = 10, std::uint64_t seed = 0) {
  Generator generator{seed};
  return *at_level(level).trigger(battle, {}, generator);
}

/// The index of the move that the first creature picks, or -1 for another kind of action.
int move_in(const duel::Battle& battle, int level = 10) {
  const BattleAction action = orders_in(battle, level)[0];
  return action.kind == Kind::move ? static_cast<int>(action.index) : -1;
}

TEST_CASE("no status move is used where a knock-out is there") {
  const Technique* trick = GENERATE(&whet, &lull, &mend);
  auto battle = battle_of({one(swift, {trick, &slam}, trick == &mend ? 60 : 200)},
                          {one(plain, {trick == &mend ? &tap : &slam}), one(plain, {&slam})});
  CHECK(move_in(battle) == 0);
  battle.sides[1].creatures[0].health = 20;
  CHECK(move_in(battle, GENERATE(8, 9, 10)) == 1);
}

TEST_CASE("nobody heals at full health") {
  auto battle = battle_of({one(swift, {&mend, &tap})}, {one(plain, {&slam})});
  battle.sides[0].parties[0].bag = {{"", ItemKind::heal_fraction, 1, 1}};
  CHECK(move_in(battle, GENERATE(8, 9, 10)) == 1);
}

TEST_CASE("a potion is used only if it outlasts the next hit") {
  const int level = GENERATE(9, 10);
  auto battle = battle_of({one(plain, {&slam}, 10)}, {one(swift, {&slam}, 100)});
  battle.sides[0].parties[0].bag = {{"", ItemKind::heal_hp, 1, 30}};
  CHECK(orders_in(battle, level)[0].kind == Kind::move);
  battle.sides[0].parties[0].bag[0].amount = 190;
  CHECK(orders_in(battle, level)[0].kind == Kind::item);
}

TEST_CASE("a bad match-up is left, but not straight after coming in") {
  auto battle = battle_of({one(leaf, {&tap}), one(tide, {&flood})}, {one(flame, {&blaze})});
  CHECK(orders_in(battle)[0].kind == Kind::switch_in);
  battle.turn = 5;
  battle.sides[0].creatures[0].last_sent_turn = 4;
  CHECK(orders_in(battle)[0].kind == Kind::move);
}

TEST_CASE("two sides do not answer each other's switches for ever") {
  auto battle = battle_of({one(leaf, {&tap}), one(tide, {&flood})}, {one(flame, {&blaze})});
  battle.turn = 5;
  battle.sides[0].creatures[0].last_sent_turn = 3;
  battle.sides[1].creatures[0].last_sent_turn = 4;
  std::set<Kind> kinds;
  for (std::uint64_t seed = 0; seed < 64; ++seed) {
    kinds.insert(orders_in(battle, 10, seed)[0].kind);
  }
  CHECK(kinds == std::set{Kind::move, Kind::switch_in});
}

TEST_CASE("no loop keeps a battle from ending") {
  const std::array formats{duel::singles, duel::singles, duel::doubles, duel::tag_team,
                           duel::triples};
  const duel::Player player = at_level(GENERATE(8, 9, 10, 11));
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    CHECK(duel::play({player, player}, formats[seed % 5], seed).turns < duel::last_turn);
  }
}

TEST_CASE("a player who switches in every turn, to whoever takes least, is beaten in time") {
  const duel::Player ai = at_level(GENERATE(10, 11)); // A lower level cannot leave a stalemate.
  duel::Player baiter = ai;
  baiter.trigger = [&](const duel::Battle& battle, BattleParty party, Generator& generator) {
    BattleOrders orders = *ai.trigger(battle, party, generator);
    const auto& own = battle.side(party.bank).creatures;
    const BattleAction expected = (*ai.trigger(battle, {1 - party.bank}, generator))[0];
    const duel::Creature& foe = battle.side(1 - party.bank).creatures[expected.user];
    const duel::Move& move = foe.moves[expected.kind == Kind::move ? expected.index : 0];
    const duel::Creature& user = own[orders[0].user];
    float least = infinity;
    for (std::uint32_t index = 0; index < own.size(); ++index) {
      const float damage = duel::LadderFacts::expected_damage(battle, foe, move, own[index]);
      if (own[index].slot < 0 && own[index].health > 0 && damage < least &&
          user.in_field.turns_bound == 0 && !user.in_field.must_recharge) {
        least = damage;
        orders[0] = {index, Kind::switch_in, orders[0].user, orders[0].user, 1};
      }
    }
    return orders;
  };
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    CAPTURE(seed);
    CHECK(duel::play({ai, baiter}, duel::singles, seed).turns < duel::last_turn);
  }
}

TEST_CASE("a ground-wide attack is not used on two immune foes, nor on a partner") {
  const int level = GENERATE(9, 10);
  const auto move_among = [&](const Species& partner, const Species& foe, const Species& other) {
    return move_in(battle_of({one(plain, {&quake, &tap}), one(partner, {&tap})},
                             {one(foe, {&tap}), one(other, {&tap})}, 2),
                   level);
  };
  CHECK(move_among(gale, plain, plain) == 0);
  CHECK(move_among(gale, gale, warded) == 1);
  CHECK(move_among(flame, gale, plain) == 1);
}

TEST_CASE("partners do not both aim at a foe with 1 HP") {
  const auto battle = battle_of({one(swift, {&slam}), one(swift, {&slam})},
                                {one(plain, {&slam}, 1), one(plain, {&slam})}, 2);
  Generator generator;
  const BattleOrders unshared =
      *Trainer<SeeDamage, CanChooseTarget>{}.trigger(battle, {}, generator);
  CHECK(unshared[0].target == unshared[1].target);
  const BattleOrders shared = orders_in(battle, GENERATE(8, 9, 10, 11));
  CHECK(shared[0].target != shared[1].target);
}

TEST_CASE("the stronger of two super-effective moves is used") {
  const int health = GENERATE(200, 70, 1);
  const auto battle = battle_of({one(tide, {&splash, &flood})}, {one(flame, {&blaze}, health)});
  CHECK(move_in(battle, GENERATE(8, 9, 10)) == 1);
}

TEST_CASE("a move that has just failed is not repeated on that target") {
  const int level = GENERATE(8, 9, 10);
  auto battle = battle_of({one(plain, {&slam, &tap})}, {one(plain, {&tap}), one(swift, {&tap})});
  auto& memory = battle.sides[0].creatures[0].in_field;
  memory.failed_move = &slam;
  memory.failed_on = battle.sides[1].creatures[1].species;
  CHECK(move_in(battle, level) == 0);
  memory.failed_on = battle.sides[1].creatures[0].species;
  CHECK(move_in(battle, level) == 1);
}

TEST_CASE("a sure knock-out beats a likely miss, and priority beats a faster foe") {
  CHECK(move_in(battle_of({one(plain, {&wild_swing, &slam})}, {one(plain, {&slam}, 40)}), 8) == 1);
  auto battle = battle_of({one(plain, {&slam, &dart}, 10)}, {one(swift, {&slam}, 10)});
  CHECK(move_in(battle, 8) == 0);
  CHECK(move_in(battle, 9) == 1);
}

TEST_CASE("a foe's hidden moves change no choice") {
  auto battle = battle_of({one(leaf, {&slam}), one(tide, {&flood})}, {one(shade, {&blaze})});
  auto& hidden = battle.sides[1].creatures[0].moves[0];
  hidden.was_seen = false;
  const auto scores = [&] {
    struct Scores : NoTracer {
      std::vector<float> all;
      void scored(float score) { all.push_back(score); }
    } tracer;
    Generator generator;
    CHECK(TrainerLv10{}.trigger(battle, {}, generator, tracer)->size() == 1);
    return tracer.all;
  };
  const std::vector<float> before = scores();
  hidden.technique = &flood;
  CHECK(scores() == before);
  hidden = {&blaze, 1, true};
  CHECK(scores() != before);
}

TEST_CASE("an ace comes last, but does come") {
  const Trainer<SeeDamage, KeepAceForLast> ai;
  auto battle = battle_of({one(plain, {&tap}, 0), one(leaf, {&tap}), one(tide, {&flood})},
                          {one(flame, {&blaze})});
  Generator generator;
  CHECK(at_level(8).request_switch(battle, {}, 0, generator)->index == 2);
  CHECK(ai.request_switch(battle, {}, 0, generator)->index == 1);

  BattleOrders claimed;
  claimed.push_back({1, Kind::switch_in});
  CHECK(ai.request_switch(battle, {}, 0, claimed, generator)->index == 2);
  battle.sides[0].creatures[1].health = 0;
  CHECK(ai.request_switch(battle, {}, 0, generator)->index == 2);
}

TEST_CASE("a blunder is any option, as often as the dial says") {
  Trainer<SeeDamage, Blunder<tunable(0)>> ai;
  const auto battle = battle_of({one(plain, {&slam, &tap})}, {one(plain, {&tap})});
  const float chance = GENERATE(0.F, 0.4F, 1.F);
  REQUIRE(ai.set("BlunderChance", chance));
  Generator generator;
  float weak = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    weak += static_cast<float>((*ai.trigger(battle, {}, generator))[0].index);
  }
  CHECK(absolute(weak / 2000 - chance / 2) <= 0.1F * chance);
}

TEST_CASE("a sense of the ladder also serves PSDK's formula") {
  const auto battle = battle_of({one(plain, {&wild_swing, &slam})}, {one(plain, {&tap})});
  Generator generator;
  CHECK(move_in(battle, 1) == 0);
  CHECK((*TrainerLv1::With<SeeAccuracy>{}.trigger(battle, {}, generator))[0].index == 1);
}

TEST_CASE("a game without a damage estimate is told that it has no level 8") {
  TunableTrainer trainer;
  REQUIRE(trainer.set<TrainerLevel>(8));
  Generator generator;
  CHECK(trainer.trigger(Battle{}, {}, generator).error().problem == Problem::bad_input);
}

TEST_CASE("each level above 7 beats the one below, legally and without allocating") {
  const int level = GENERATE(8, 9, 10, 11);
  std::size_t allocations = 0;
  duel::Player higher = at_level(level);
  higher.trigger = [&, inner = higher.trigger](const duel::Battle& battle, BattleParty party,
                                               Generator& generator) {
    const std::size_t before = support::allocation_count();
    const auto orders = inner(battle, party, generator);
    allocations += support::allocation_count() - before;
    return orders;
  };
  const duel::Player lower = at_level(level - 1);
  const auto wins_in = [&](duel::Format format, std::uint64_t pairs) {
    int wins = 0;
    for (std::uint64_t seed = 0; seed < pairs; ++seed) {
      wins += 1 - duel::play({higher, lower}, format, seed).winner;
      wins += duel::play({lower, higher}, format, seed).winner;
    }
    return wins;
  };
  CHECK(wins_in(duel::singles, 250) > 265);
  CHECK(wins_in(duel::doubles, 50) + wins_in(duel::tag_team, 50) + wins_in(duel::triples, 50) >
        150);
  CHECK(allocations == 0);
}

} // namespace ladder_test
