#include "games/dungeon/command.hpp"

#include "games/common/profile.hpp"
#include "games/dungeon/play.hpp"
#include "games/report/report.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace dungeon {
namespace {

constexpr std::string_view built_in_map =
#include "crypt.inc"
    ;

/// Draws the map at each round, and tells of each plan.
class Terminal : public Watcher {
public:
  void round_begins(const World& world, int round) override {
    if (round == 1) {
      fmt::print(
          "W warrior, P priest, M mage, A archer; red in capitals. x fallen, # wall, ~ water, "
          "^ fire\n");
    }
    fmt::print("\nRound {}{}\n", round, round >= collapse_round ? ": the roof is falling in" : "");
    draw(world);
  }

  void acts(const World& world, std::size_t actor, const wits::Plan& plan) override {
    const Fighter& fighter = world.units[actor];
    const auto walked = std::count_if(plan.steps.begin(), plan.steps.end(), [](wits::Step step) {
      return step.kind == wits::Step::Kind::walk;
    });
    std::string deeds = walked > 0 ? fmt::format("walks {}", walked) : "";
    if (plan.steps.back().kind == wits::Step::Kind::use) {
      deeds += fmt::format("{}uses {} on {}", walked > 0 ? ", " : "",
                           fighter.abilities[static_cast<std::size_t>(plan.ability)].name,
                           world.units[static_cast<std::size_t>(plan.target)].name);
    }
    fmt::print("{:<15} {:<12} (weight {:3.0f}, cost {:4.1f}) {}\n", fighter.name, plan.name,
               plan.weight, plan.cost, deeds);
  }

  void health_changed(const World& world, std::size_t unit, int change) override {
    fmt::print("    {} {:+}{}\n", world.units[unit].name, change,
               world.units[unit].health == 0 ? ", and falls" : "");
  }

  void fight_ended(const World& world) override {
    fmt::print("\nThe end\n");
    draw(world);
  }

private:
  static char symbol(const World& world, wits::planner::Cell cell) {
    char shown = ".~#"[static_cast<int>(world.grid->at(cell.x, cell.y))];
    shown = shown == '.' && world.burns(cell) ? '^' : shown;
    for (const Fighter& fighter : world.units) {
      if (fighter.position == cell && fighter.health > 0) {
        return (fighter.team == 0 ? "WPMA" : "wpma")[static_cast<int>(fighter.calling)];
      }
      shown = fighter.position == cell ? 'x' : shown;
    }
    return shown;
  }

  /// Where a window of this length starts, to have the living in its middle.
  static int window_start(const World& world, int wits::planner::Cell::* axis, int length,
                          int map_length) {
    int lowest = map_length;
    int highest = 0;
    for (const Fighter& fighter : world.units) {
      if (fighter.health > 0) {
        lowest = std::min(lowest, fighter.position.*axis);
        highest = std::max(highest, fighter.position.*axis);
      }
    }
    return std::clamp((lowest + highest + 1 - length) / 2, 0, map_length - length);
  }

  static void draw(const World& world) {
    const int width = std::min(world.grid->width, 44);
    const int height = std::min(world.grid->height, 32);
    const int left = window_start(world, &wits::planner::Cell::x, width, world.grid->width);
    const int top = window_start(world, &wits::planner::Cell::y, height, world.grid->height);
    for (int row = 0; row < std::max(height, static_cast<int>(world.units.size())); ++row) {
      std::string line;
      for (int column = 0; column < width; ++column) {
        line += row < height ? symbol(world, {left + column, top + row}) : ' ';
      }
      if (const auto unit = static_cast<std::size_t>(row); unit < world.units.size()) {
        const Fighter& fighter = world.units[unit];
        const int bars = (10 * fighter.health + fighter.max_health - 1) / fighter.max_health;
        line += fmt::format("  {:<15} [{:<10}] {:3}", fighter.name,
                            std::string(static_cast<std::size_t>(bars), '='), fighter.health);
      }
      fmt::print("{}\n", line);
    }
  }
};

} // namespace

common::TileMap built_in_crypt() { return common::parse_map(built_in_map, "crypt.map"); }

void run(const Options& options) {
  const common::TileMap map = options.map ? common::load_map(*options.map) : built_in_crypt();
  const auto sides = common::sides_from<Minds>(options.profiles);
  report::Report report{options.report, {"dungeon", options.seed, options.profiles, options.map}};
  Terminal terminal;
  const auto outcome =
      play(map, options.seed, sides, options.quiet ? nullptr : &terminal, report.trace());
  report.write();
  fmt::print("{}\n", common::last_line(outcome));
}

} // namespace dungeon
