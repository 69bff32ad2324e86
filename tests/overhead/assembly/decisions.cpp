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
                                           const planner::Intent& /*intent*/, Cell cell) {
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
using TestPlanner = Planner<Fixed<Deed<counted_by_planner>, 50>, Fixed<Deed<dropped>, 0>>;
using TestUtility = Utility<Option<Input<counted_by_utility>>, Fixed<Option<Input<dropped>>, 0>>;

static_assert(std::is_empty_v<TestTactician> && std::is_empty_v<TestTrainer> &&
              std::is_empty_v<TestPlanner> && std::is_empty_v<TestUtility>);

bool decide(const Scene& scene, const Pattern& pattern, const Battle& battle, const GridScene& grid,
            std::span<std::byte> scratch, Generator& generator) {
  return TestTactician{}.decide(scene, 0, pattern, scratch, generator, Watcher{}) &&
         TestTrainer{}.trigger(battle, {}, generator, Watcher{}) &&
         TestPlanner{}.decide(grid, 0, Budget{5}, scratch, generator, Watcher{}) &&
         TestUtility{}.decide(0, generator, Watcher{});
}
