#include "support/catch.hpp"
#include "tactician/random_world.hpp"

namespace bad_input_test {

using namespace world;

Error refusal(const World& scene, const Pattern& pattern = rings) {
  return decide(world::Ai{}, scene, 1, pattern).error();
}

world::Ai restless() {
  world::Ai ai;
  REQUIRE(ai.set<MoveAny>(1));
  return ai;
}

TEST_CASE("with nowhere to go the unit waits") {
  CHECK(*decide(restless(), {.units = {{.move_radius = 0}}}) == Bundle{});
  CHECK(*decide(restless(), {.units = {{}}, .lake = {{0, 0}, 99}}) == Bundle{});
  CHECK(*decide(restless(), {.units = {{}}, .obstacles = {{{0, 0}, 99}}}) == Bundle{});
}

TEST_CASE("a unit that stands on another may act where it is") {
  world::Ai ai;
  REQUIRE(ai.set<ActionDamage>(23));
  const Spell lance{.shape = Line{0.1F}, .effect = {.physical_damage = 10}};
  const Bundle bundle =
      *decide(ai, {.units = {{.move_radius = 0, .skills = {lance}}, {.team = 1}}});
  CHECK(bundle.target == 1);
  CHECK(bundle.score == Approx(1));
}

TEST_CASE("a NaN never wins, and with nothing else there is no pick") {
  world::Ai ai = restless();
  REQUIRE(ai.set<FearsFire>(1));
  CHECK(decide(ai, {.units = {{}}, .poison_below = 4})->destination.y >= 4);
  CHECK(decide(ai, {.units = {{}}, .poison_below = 9}).error().problem == Problem::no_option);
}

TEST_CASE("senseless data is refused, with its cause and its index") {
  const auto names = [](const Error& error, std::string_view words, int number = 0) {
    return error.problem == Problem::bad_input &&
           std::string_view{error.message}.starts_with(words) && error.number == number;
  };
  CHECK(names(refusal({}), "the actor's index"));
  CHECK(names(refusal({.units = {{.move_radius = -1}}}), "the actor's movement radius"));
  CHECK(names(refusal({.units = {{}, {}, {.position = {NAN, 0}}}}), "a unit's position", 2));
  CHECK(names(refusal({.units = {{}}, .obstacles = {{}, {{0, infinity}, 1}}}),
              "an obstacle's position", 1));
  CHECK(names(refusal({.units = {{.skills = {{}, {.range = NAN}}}}}), "a skill's range", 1));
  CHECK(
      names(refusal({.units = {{}}}, Pattern::of(std::array{Vec2{2, 0}})), "a pattern's offsets"));
}

TEST_CASE("limits are refused") {
  CHECK(refusal({.units = std::vector<Mage>(4097)}).problem == Problem::over_limit);
  CHECK(refusal({.units = {{.skills = std::vector<Spell>(257)}}}).problem == Problem::over_limit);
  CHECK(refusal({.units = {{}}}, Pattern::rings(0)).problem == Problem::over_limit);
  CHECK(refusal({.units = {{}}}, Pattern::rings(65'537)).problem == Problem::over_limit);
}

TEST_CASE("any scratch space gives the same pick or an error, and scratch_size is enough") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Generator random{seed};
    const World scene = random_world(random);
    const world::Ai ai = restless();
    const Bundle expected = *decide(ai, scene);
    const std::size_t enough =
        tactician::scratch_size({rings.size(), scene.units.size(), scene.units[0].skills.size(),
                                 scene.obstacles.size(), scene.charges.size()});
    for (std::size_t size = enough % 61; size <= enough; size += 61) {
      std::vector<std::byte> tight(size);
      Generator generator{1};
      const Result<Bundle> result = ai.start(scene, 0, rings, tight, generator).finish();
      if (result || size == enough) {
        REQUIRE((result && *result == expected));
      } else {
        REQUIRE(result.error().problem == Problem::scratch_too_small);
        REQUIRE(static_cast<std::size_t>(result.error().number) > size);
      }
    }
  }
}

TEST_CASE("the scratch size for a scene serves each of its units") {
  const world::Ai ai = restless();
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Generator random{seed};
    const World scene = random_world(random);
    std::vector<std::byte> scratch(world::Ai::scratch_size(scene, rings));
    for (std::size_t actor = 0; actor < scene.units.size(); ++actor) {
      const Result<Bundle> result = ai.start(scene, actor, rings, scratch, random).finish();
      CHECK(result.error().problem ==
            (scene.units[actor].health > 0 ? Problem::none : Problem::no_option));
    }
  }
}

template <class Scene, class Positions>
concept Starts = requires(Generator generator) {
  world::Ai{}.start(std::declval<Scene>(), 0, std::declval<Positions>(), memory, generator);
};

TEST_CASE("a decision across frames cannot be started on a temporary") {
  STATIC_REQUIRE(Starts<World&, Pattern&>);
  STATIC_REQUIRE(!Starts<World, Pattern&>);
  STATIC_REQUIRE(!Starts<World&, Pattern>);
}

} // namespace bad_input_test
