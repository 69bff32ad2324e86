// When level 10 switches, in a game whose numbers can be followed by hand. Health is out of 100.
#include "support/catch.hpp"

#include <wits/trainer.hpp>

#include <vector>

namespace switch_evaluator_test {

using namespace wits;

struct Art {
  float force = 0;
  float likelihood = 1;
  MoveCategory category = MoveCategory::physical;
};

struct Monster {
  float pace = 1;
  std::vector<Art> moves{};
  float frailty = 1;
  int slot = -1;
  int health = 100;
  int max_health = 100;
  int last_sent_turn = 0;
  std::vector<Art> hidden{};
  CreatureBurdens load{};

  static bool has_revealed(const Art& /*art*/) { return true; }
};

struct Arena {
  std::vector<Monster> ours;
  std::vector<Monster> theirs;
  int turn = 1;

  [[nodiscard]] const auto& creatures(int bank) const { return bank == 0 ? ours : theirs; }
  static float speed(const Monster& one) { return one.pace; }
  static CreatureBurdens burdens(const Monster& one) { return one.load; }
  static const auto& assumed_moves(const Monster& foe) { return foe.hidden; }
  static float expected_damage(const Monster& /*user*/, const Art& art, const Monster& target) {
    return art.force * target.frailty;
  }
};

/// A slow user, a foe of middling speed, and a quick one on the bench that knocks it out with one
/// hit.
Arena arena_of(float users_force, float foes_force) {
  return {{{.moves = {{users_force}}, .slot = 0}, {.pace = 9, .moves = {{200}}}},
          {{.pace = 5, .moves = {{foes_force}}, .slot = 0}}};
}

/// Who is in the field after the decision.
std::size_t fighter_in(const Arena& arena) {
  Generator generator;
  const BattleAction action = *TrainerLv10{}.decide(arena, {}, 0, generator);
  return action.kind == BattleAction::Kind::switch_in ? action.index : 0;
}

TEST_CASE("a healthy creature is saved, and a spent one falls so that the next comes in unhit") {
  Arena arena = arena_of(10, 60);
  arena.ours[0].frailty = 2;
  CHECK(fighter_in(arena) == 1);
  arena.ours[0].health = 5;
  CHECK(fighter_in(arena) == 0);
}

TEST_CASE("what a switch would throw away counts against it") {
  Arena arena = arena_of(10, 60);
  arena.ours[0].frailty = 2;
  arena.ours[0].load.exit_cost = 1;
  CHECK(fighter_in(arena) == 0);
}

TEST_CASE("a hidden move is feared as much as it is likely") {
  Arena arena = arena_of(200, 10);
  arena.ours[1].frailty = 0.1F;
  arena.theirs[0].hidden = {{200, 0.05F}};
  CHECK(fighter_in(arena) == 0);
  arena.theirs[0].hidden[0].likelihood = 0.95F;
  CHECK(fighter_in(arena) == 1);
}

TEST_CASE("a foe that can heal is left to one that hits harder") {
  Arena arena = arena_of(28, 12);
  arena.ours[1].frailty = 1.5F;
  CHECK(fighter_in(arena) == 0);
  arena.theirs[0].load.recovery = 0.5F;
  CHECK(fighter_in(arena) == 1);
}

TEST_CASE("the best of a long bench is found") {
  Arena arena = arena_of(10, 60);
  arena.ours[0].frailty = 2;
  arena.ours.insert(arena.ours.begin() + 1, 9, {.moves = {{10}}, .frailty = 2});
  CHECK(fighter_in(arena) == 10);
}

} // namespace switch_evaluator_test
