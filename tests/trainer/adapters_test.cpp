#include "trainer/stage.hpp"

#include <list>
#include <memory>

namespace adapters_test {

/// A game with no type chart, bag, bench, stats or PP, and with names of its own.
struct Blow {
  short force;
};
struct Beast {
  double life = 1;
  std::list<Blow> moves;
};
struct Pit {
  std::array<std::vector<std::unique_ptr<Beast>>, 2> sides;
  unsigned turn = 1;
};

/// A game that keeps its rules in the battle.
struct Ruled : wits::trainer::Battle {
  static bool allows_move(const wits::trainer::Creature& /*user*/,
                          const wits::trainer::Move& move) {
    return move.power < 100;
  }
  static bool are_near(wits::BattlePlace one, wits::BattlePlace other) {
    return one.slot == other.slot;
  }
  static bool trapped(const wits::trainer::Creature& creature) { return creature.health < 50; }
};

// [least-for-level-10]
struct Art {
  wits::MoveCategory category;
  float force;
};
struct Monster {
  int slot, health, max_health, last_sent_turn;
  float pace;
  std::vector<Art> moves;

  static bool has_revealed(const Art& /*art*/) { return true; }
};
struct Arena {
  std::vector<Monster> ours, theirs;
  int turn = 1;

  [[nodiscard]] const auto& creatures(int bank) const { return bank == 0 ? ours : theirs; }
  static float speed(const Monster& monster) { return monster.pace; }
  static float expected_damage(const Monster& /*user*/, const Art& art, const Monster& /*target*/) {
    return art.force;
  }
};
// [/least-for-level-10]

} // namespace adapters_test

template <>
struct wits::Adapter<adapters_test::Blow> {
  static int power(const adapters_test::Blow& blow) { return blow.force; }
  static MoveCategory category(const adapters_test::Blow& /*blow*/) {
    return MoveCategory::physical;
  }
};

template <>
struct wits::Adapter<adapters_test::Beast> {
  static double health(const adapters_test::Beast& beast) { return beast.life; }
  static int last_sent_turn(const adapters_test::Beast& /*beast*/) { return 0; }
};

template <>
struct wits::Adapter<adapters_test::Pit> {
  static const auto& creatures(const adapters_test::Pit& pit, int bank) {
    return pit.sides[static_cast<std::size_t>(bank)];
  }
};

namespace adapters_test {

using namespace stage;

TEST_CASE("a trainer asks only for the facts of its capabilities") {
  Pit pit;
  pit.sides[0].push_back(std::make_unique<Beast>(Beast{0.5, {{10}, {30}, {20}}}));
  pit.sides[1].push_back(nullptr);
  pit.sides[1].push_back(std::make_unique<Beast>());
  Generator generator;
  CHECK((*Trainer<SeePower>{}.trigger(pit, {}, generator))[0] ==
        BattleAction{1, Kind::move, 0, 1, 1});
  CHECK(Wild{}.request_switch(pit, {}, 0, generator).error().problem == Problem::no_option);
}

TEST_CASE("level 10 plays a game with no items, accuracy, abilities or side effects") {
  const std::vector<Art> arts{{MoveCategory::physical, 20}, {MoveCategory::special, 60}};
  const Arena arena{{{0, 100, 100, 0, 5, arts}}, {{0, 100, 100, 0, 4, arts}}};
  Generator generator;
  CHECK(*TrainerLv10{}.decide(arena, {}, 0, generator) == BattleAction{1, Kind::move, 0, 0, 1});
  CHECK(TrainerLv11{}.decide(arena, {}, 0, generator)->index == 1);
}

TEST_CASE("with no are_near, every slot is in reach") {
  const std::vector<Art> arts{{MoveCategory::physical, 20}};
  const Arena arena{
      {{0, 100, 100, 0, 5, arts}},
      {{0, 100, 100, 0, 4, arts}, {1, 100, 100, 0, 4, arts}, {5, 1, 100, 0, 4, arts}}};
  Generator generator;
  CHECK(TrainerLv10{}.decide(arena, {}, 0, generator)->target == 2);

  const Arena wide{{{0, 100, 100, 0, 5, arts}, {4, 100, 100, 0, 5, arts}}, arena.theirs};
  REQUIRE(Wild{}.inspect(wide, {}, 0, generator, [](const auto& view) {
    CHECK(targets_of(view, MoveTarget::near_foes).size() == 3);
    CHECK(targets_of(view, MoveTarget::one_ally).size() == 1);
  }));
}

/// It has an accuracy, and hides one move.
struct Gamble : Arena {
  struct Guess : Art {
    float likelihood;
  };
  float aim = 1;
  std::vector<Guess> guesses{{{MoveCategory::physical, 30}, 1}};

  [[nodiscard]] float accuracy(const Monster& /*user*/, const Art& /*art*/,
                               const Monster& /*target*/) const {
    return aim;
  }
  [[nodiscard]] const auto& assumed_moves(const Monster& /*foe*/) const { return guesses; }
};

TEST_CASE("an accuracy or a likelihood that is no chance is refused") {
  const std::vector<Art> arts{{MoveCategory::physical, 20}};
  Gamble game{
      {{{0, 100, 100, 0, 5, arts}, {-1, 100, 100, 0, 5, arts}}, {{0, 100, 100, 0, 4, arts}}}};
  Generator generator;
  REQUIRE(TrainerLv9{}.trigger(game, {}, generator));

  const bool spoils_aim = GENERATE(false, true);
  (spoils_aim ? game.aim : game.guesses[0].likelihood) = GENERATE(95.F, 1.01F, -0.1F, NAN);
  for (const Error& error : {TrainerLv9{}.trigger(game, {}, generator).error(),
                             TrainerLv9{}.decide(game, {}, 0, generator).error(),
                             TrainerLv9{}.request_switch(game, {}, 0, generator).error()}) {
    CHECK(error.problem == Problem::bad_input);
    CHECK_THAT(error.message,
               Catch::Matchers::Matches(spoils_aim ? ".*`accuracy`.*" : ".*`likelihood`.*"));
  }
}

TEST_CASE("a move whose damage is NaN is not chosen") {
  const std::vector<Art> arts{{MoveCategory::physical, NAN}, {MoveCategory::physical, 20}};
  const Arena arena{{{0, 100, 100, 0, 5, arts}}, {{0, 100, 100, 0, 4, arts}}};
  Generator generator;
  CHECK(TrainerLv11{}.decide(arena, {}, 0, generator)->index == 1);
}

TEST_CASE("above level 7, a creature that can only struggle is worth least") {
  const std::vector<Art> arts{{MoveCategory::physical, 20}};
  const Arena arena{{{0, 100, 100, 0, 5, {}}, {-1, 100, 100, 0, 5, {}}, {-1, 100, 100, 0, 5, arts}},
                    {{0, 100, 100, 0, 4, arts}}};
  Generator generator;
  CHECK(Trainer<SeeDamage>{}.request_switch(arena, {}, 0, generator)->index == 2);
  CHECK(*TrainerLv10{}.decide(arena, {}, 0, generator) == BattleAction{2, Kind::switch_in});
}

TEST_CASE("under WeightedRandom a creature acts even if no score is above 0") {
  const Battle battle = battle_of({in_slot(0), benched()}, {in_slot(0, {hit(80)}, {shade})});
  using Ai = Trainer<SeeEffectiveness, ShippedRules, WeightedRandom>;
  Generator generator;
  CHECK(Ai{}.decide(battle, {}, 0, generator)->kind == Kind::move);
  CHECK(Ai{}.request_switch(battle, {}, 0, generator)->index == 1);
}

TEST_CASE("a game may forbid moves, say who is near, and trap from the battle") {
  Ruled battle{battle_of({in_slot(1, {hit(120), hit(80)})}, {in_slot(0), in_slot(1)})};
  own(battle).health = 10;
  Generator generator;
  for (int decision = 0; decision < 20; ++decision) {
    CHECK(*Trainer<SeePower, CanFlee>{}.decide(battle, {}, 0, generator) ==
          BattleAction{1, Kind::move, 0, 1, 1});
  }
}

} // namespace adapters_test
