// One decision of each kit, with a policy that counts and one that is weighted 0 or removed.
#include <wits/planner.hpp>
#include <wits/tactician.hpp>
#include <wits/trainer.hpp>
#include <wits/utility.hpp>

using namespace wits;

#if defined(TRACED)
struct Watcher : NoTracer {};
#else
using Watcher = NoTracer;
#endif

extern "C" float counted_by_tactician(), counted_by_trainer(), counted_by_planner(),
    counted_by_utility(), dropped();

template <float (*Body)()>
struct Modifier {
  static float action(const auto& /*hit*/) { return Body(); }
};

template <float (*Body)()>
struct Factor {
  static float factor(const auto& /*use*/) { return Body(); }
};

template <float (*Body)()>
struct Deed {
  static void intend(const auto& /*situation*/, const auto& want) {
    want(planner::Intent{.cost = Body()});
  }
  static std::optional<planner::Mark> from(const auto& /*situation*/,
                                           const planner::Intent& /*intent*/, planner::Cell cell) {
    return planner::Mark{cell};
  }
};

template <float (*Body)()>
struct Input {
  static float measure(const auto& /*agent*/) { return Body(); }
};

using TestTactician =
    Tactician<Fixed<Modifier<counted_by_tactician>, 1>, Fixed<Modifier<dropped>, 0>>;
using TestTrainer =
    TrainerLv7::With<Factor<counted_by_trainer>, Factor<dropped>>::Without<Factor<dropped>>;
using TestPlanner = Planner<Fixed<Deed<counted_by_planner>, 50>, Fixed<Deed<dropped>, 0>,
                            Fixed<planner::Attack, 50>>;
using TestUtility = Utility<Option<Input<counted_by_utility>>, Fixed<Option<Input<dropped>>, 0>>;

static_assert(std::is_empty_v<TestTactician> && std::is_empty_v<TestTrainer> &&
              std::is_empty_v<TestPlanner> && std::is_empty_v<TestUtility>);

/// A game that states no rule of the Planner's. Its traced build states them all.
struct Sword {
  Purpose purpose;
  int cost;
#if defined(TRACED)
  int least_range, cooldown;
  bool blockable;
#endif
};
struct Knight {
  int team, health;
  planner::Cell position;
  std::span<const Sword> abilities;
};
struct Keep {
  planner::Grid grid;
  std::span<const Knight> units;
#if defined(TRACED)
  static int danger(const Knight& actor, planner::Cell cell);
  static int estimate(const Knight& actor, const Sword& sword, const Knight& target);
#endif
};

/// A game that states no rule of the Tactician's. Its traced build states them all.
struct Shot {
  float range, damage;
  Targets targets;
  tactician::Line shape;
#if defined(TRACED)
  float least_range, counter;
  bool needs_sight, blockable;
#endif
};
struct Gunner {
  int team, health;
  tactician::Vec2 position;
  float move_radius;
  std::span<const Shot> skills;
};
struct Range {
  std::span<const Gunner> units;
  static Shot simulate(const Gunner& actor, const Shot& shot, const Gunner& unit);
#if defined(TRACED)
  std::span<const tactician::Wall> walls;
  static tactician::Stance stance(const Gunner& actor, const Gunner& unit);
  static float chances(const Gunner& actor, tactician::Vec2 from, const Shot& shot,
                       const Gunner& unit);
#endif
};

bool decide(const Range& scene, const Pattern& pattern, const trainer::Battle& battle,
            const Keep& keep, std::span<std::byte> scratch, Generator& generator) {
  return TestTactician{}.decide(scene, 0, pattern, scratch, generator, Watcher{}) &&
         TestTrainer{}.trigger(battle, {}, generator, Watcher{}) &&
         TestPlanner{}.decide(keep, 0, Budget{5}, scratch, generator, Watcher{}) &&
         TestUtility{}.decide(0, generator, Watcher{});
}
