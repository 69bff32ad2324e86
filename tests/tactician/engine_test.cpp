// Scenes as engines really keep them: far from the origin, behind pointers, and listed by value.
#include "support/catch.hpp"
#include "tactician/world.hpp"

#include <memory>

namespace engine_test {

using namespace world;
using Chaser = Tactician<Fixed<MoveTowardEnemies, 1>, Fixed<ActionDamage, 9>>;

TEST_CASE("far from the origin a destination is still within the move") {
  Generator random{1};
  for (int trial = 0; trial < 300; ++trial) {
    const Vec2 start{1e6F + random.between(0, 999), 1e6F + random.between(0, 999)};
    const Vec2 away{random.between(-9e4F, 9e4F), random.between(-9e4F, 9e4F)};
    const Scene scene{
        {{.position = start, .move_radius = 600}, {.team = 1, .position = start + away}}};
    const float moved =
        distance(start, Chaser{}.decide(scene, 0, rings, memory, random)->destination);
    REQUIRE((500 < moved && moved <= 600));
  }
}

TEST_CASE("far from the origin the mean of many foes does not drift") {
  const Vec2 start{1'000'003, -1'000'003};
  Scene scene{std::vector<Unit>(4000, {.team = 1, .position = start + Vec2{3, 0}, .radius = 0})};
  scene.units[0] = {.position = start, .radius = 0};
  const Pattern pattern = Pattern::of(std::array<Vec2, 3>{{{0.6F, 0}, {1, 0}, {0, 1}}});
  std::vector<std::byte> scratch(Chaser::scratch_size(scene, pattern));
  Generator generator;
  const Bundle bundle = *Chaser{}.decide(scene, 0, pattern, scratch, generator);
  CHECK(bundle.destination == start + Vec2{3, 0});
  CHECK(bundle.score == Approx(5. / 23));
}

TEST_CASE("the limit of 1e8 is on each coordinate") {
  Generator generator;
  CHECK(Chaser{}.decide(Scene{{{.position = {6e7F, 6e7F}}}}, 0, rings, memory, generator));
  CHECK_FALSE(Chaser{}.decide(Scene{{{.position = {0, -1.1e8F}}}}, 0, rings, memory, generator));
}

struct Hero {
  int team;
  Vec2 position;
  float health = 9, max_health = 9, move_radius = 1;
  std::shared_ptr<Skill> sword =
      std::make_shared<Skill>(Skill{.shape = Line{1}, .range = 9, .effect = {1}});

  [[nodiscard]] std::vector<std::shared_ptr<Skill>> skills() const { return {nullptr, sword}; }
};

struct Level {
  std::vector<std::unique_ptr<Hero>> units;
  std::vector<const Obstacle*> obstacles{nullptr};

  static Effect simulate(const Hero& /*actor*/, const Skill& skill, const Hero& /*unit*/) {
    return skill.effect;
  }
};

TEST_CASE(
    "empty pointers are skipped, and a decision frees the skills that it was given by value") {
  Level level{std::vector<std::unique_ptr<Hero>>(3)};
  level.units[0] = std::make_unique<Hero>(Hero{0, {0, 0}});
  level.units[2] = std::make_unique<Hero>(Hero{1, {5, 0}});
  const std::shared_ptr<Skill>& sword = level.units[0]->sword;
  std::vector<std::byte> scratch(Chaser::scratch_size(level, rings));
  Generator generator;

  CHECK(Chaser{}.start(level, 1, rings, scratch, generator).finish().error().problem ==
        Problem::bad_input);
  Decision decision = Chaser{}.start(level, 0, rings, scratch, generator);
  CHECK(sword.use_count() == 2);
  SECTION("when it is done") {
    const Bundle bundle = *decision.finish();
    CHECK((bundle.skill == 1 && bundle.target == 2));
  }
  SECTION("when it is cancelled") { decision.cancel(); }
  SECTION("when it is destroyed") { const Decision taken = std::move(decision); }
  CHECK(sword.use_count() == 1);
}

struct Floor {};

/// Its selection reads the selector's number whenever it is offered an option.
struct AtLeastFloor : Parts<Parameter<Floor, tunable(0.1)>> {
  template <class Option>
  struct Selection : Best::Selection<Option> {
    const AtLeastFloor* owner;
    void offer(const Option& option, float score) {
      Best::Selection<Option>::offer(option, score >= owner->get<Floor>() ? score : -infinity);
    }
  };
  template <class Option>
  Selection<Option> selection(Generator& /*generator*/) const {
    return {{}, this};
  }
};

TEST_CASE("a selection may refer to its selector, even after the AI has gone") {
  const Scene scene{{{}, {.team = 1, .position = {9, 0}}}};
  for (const float floor : {0.1F, 0.2F}) { // The best score is 5/23 of 10/14.
    auto ai = std::make_unique<Chaser::With<AtLeastFloor>>();
    REQUIRE(ai->set("AtLeastFloor.Floor", floor));
    Generator generator;
    Decision decision = ai->start(scene, 0, rings, memory, generator);
    ai.reset();
    CHECK(static_cast<bool>(decision.finish()) == (floor < 0.155F));
  }
}

} // namespace engine_test
