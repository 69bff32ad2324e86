// board/reach, board/field and board/sight: one question from the actor of each scene.
#include "board/baselines.hpp"
#include "board/workload.hpp"
#include "support/harness.hpp"

#include <cmath>

namespace bench::board {
namespace {

class Library {
public:
  auto reach(const Scene& scene) {
    wits::Scratch scratch{memory_};
    return wits::board::reach(scene.board, {scene.actor}, walk, {scene.foes, scene.allies},
                              scratch);
  }
  auto field(const Scene& scene) {
    wits::Scratch scratch{memory_};
    return wits::board::distances(scene.board, {&scene.actor, 1}, {}, scratch);
  }
  auto sight(const Scene& scene) {
    wits::Scratch scratch{memory_};
    return wits::board::view(scene.board, {scene.actor}, side, scratch);
  }

private:
  std::vector<std::byte> memory_ = std::vector<std::byte>(1 << 16);
};

struct Contest {
  std::vector<QueueMap> queue_maps{scenes().begin(), scenes().end()};
  std::vector<TcodMap> tcod_maps{scenes().begin(), scenes().end()};
  Queue queue;
  TcodField tcod_field;
  Library library;

  Contest() {
    int misjudged = 0;
    for (std::size_t index = 0; index < scenes().size(); ++index) {
      compare_reach(queue_maps[index]);
      compare_fields(queue_maps[index]);
      misjudged += differences_in_sight(scenes()[index], tcod_maps[index]);
    }
    // libtcod's slopes are floats, so it can misjudge a line that just touches a wall.
    require(misjudged < std::ssize(scenes()) * side * side / 500, "both see the same cells");
  }

  void compare_reach(const QueueMap& map) {
    const auto expected = queue.reach(map);
    const auto found = library.reach(map.scene());
    require(found && found->size() == expected.size(), "both reach as many places");
    for (const wits::board::Place& place : expected) {
      require(found->can_stand(place.cell) && found->cost(place.cell) == place.cost,
              "both reach each place for one cost");
    }
  }

  void compare_fields(const QueueMap& map) {
    const std::int16_t* const steps = queue.field(map);
    const auto found = library.field(map.scene());
    tcod_field.spread(map);
    for (int at = 0; at < side * side; ++at) {
      const Cell cell{at % side, at / side};
      const float expected = steps[QueueMap::index(cell)];
      require(found->at(cell) == (expected < 0 ? wits::infinity : expected) &&
                  std::abs(tcod_field.at(cell) - expected) < 0.01F,
              "all three fields are the same");
    }
  }

  int differences_in_sight(const Scene& scene, const TcodMap& map) {
    const auto found = library.sight(scene);
    map.look();
    int count = 0;
    for (int at = 0; at < side * side; ++at) {
      const Cell cell{at % side, at / side};
      count += !scene.is_wall(cell.x, cell.y) && found->contains(cell) != map.sees(cell) ? 1 : 0;
    }
    return count;
  }
};

Contest& contest() {
  static Contest shared;
  return shared;
}

template <auto Question>
void by_queue(benchmark::State& state) {
  cycle_through(state, contest().queue_maps,
                [&queue = contest().queue](const QueueMap& map) { return (queue.*Question)(map); });
}

template <auto Question>
void by_policies(benchmark::State& state) {
  Library& library = contest().library;
  cycle_through(state, scenes(), [&](const Scene& scene) { return (library.*Question)(scene); });
}

void field_by_libtcod(benchmark::State& state) {
  cycle_through(state, contest().queue_maps, [&field = contest().tcod_field](const QueueMap& map) {
    field.spread(map);
    return &field;
  });
}

void sight_by_libtcod(benchmark::State& state) {
  cycle_through(state, contest().tcod_maps, [](const TcodMap& map) {
    map.look();
    return &map;
  });
}

BENCHMARK(by_queue<&Queue::reach>)->Name("board/reach/queue");
BENCHMARK(by_policies<&Library::reach>)->Name("board/reach/policies");
BENCHMARK(by_queue<&Queue::field>)->Name("board/field/queue");
BENCHMARK(field_by_libtcod)->Name("board/field/libtcod");
BENCHMARK(by_policies<&Library::field>)->Name("board/field/policies");
BENCHMARK(sight_by_libtcod)->Name("board/sight/libtcod");
BENCHMARK(by_policies<&Library::sight>)->Name("board/sight/policies");

} // namespace
} // namespace bench::board
