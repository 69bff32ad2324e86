// Scenes drawn as text, and a game just large enough to play them.
#pragma once

#include "support/catch.hpp"

#include <wits/planner.hpp>

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace stage {

using namespace wits::planner;

inline constexpr GridAbility sword{Purpose::strike, 2};
inline constexpr GridAbility bow{Purpose::shoot, 3, 4};
inline constexpr GridAbility prayer{Purpose::heal, 2, 2};
inline constexpr GridAbility blessing{.purpose = Purpose::buff, .cost = 1, .range = 2, .buffs = 1};
inline constexpr GridAbility fireball{Purpose::nuke, 4, 4, 1};

struct Stage : GridScene {
  /// `@` is the actor, unit 0. Allies `a` and foes `f` follow in reading order, and have swords.
  /// `#` is wall, `~` water, `^` fire with a danger of 10, and a digit a cell's cost.
  Stage(const std::vector<std::string>& rows, std::vector<GridAbility> abilities = {sword})
      : GridScene{Grid{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())},
                  {{.abilities = std::move(abilities)}}} {
    Cell cell;
    for (const std::string_view row : rows) {
      for (const char symbol : row) {
        place(symbol, cell);
        ++cell.x;
      }
      cell = {0, cell.y + 1};
    }
  }
  explicit Stage(GridScene scene) : GridScene{std::move(scene)} {}

  template <class Ai, class Tracer = NoTracer>
  Result<Plan> decide(const Ai& ai, Tracer&& tracer = {}) {
    scratch.resize(ai.scratch_size(scene()));
    return ai.decide(scene(), 0, {units[0].action_points}, scratch, generator, tracer);
  }

  /// The chosen plan, which must exist.
  Plan choice(const auto& ai) {
    const Result<Plan> chosen = decide(ai);
    REQUIRE(chosen);
    return *chosen;
  }

  Problem problem(const auto& ai) { return decide(ai).error().problem; }

  /// Plays a turn, and gives its plans' names with `...` after those left unfinished.
  std::string turn(const auto& ai) {
    std::string story;
    scratch.resize(ai.scratch_size(scene()));
    const auto left = ai.take_turn(scene(), 0, scratch, generator, [&](const Plan& chosen) {
      story += std::string{chosen.name} + (chosen.finished ? " " : "... ");
      perform(chosen);
    });
    REQUIRE(left);
    return story;
  }

  void perform(const Plan& chosen) {
    for (const Step& step : chosen.steps) {
      if (step.kind == Step::Kind::walk) {
        units[0].position = step.cell;
      } else if (chosen.is<Buff>()) {
        units[static_cast<std::size_t>(chosen.target)].buffs = ~0U;
      } else {
        units[static_cast<std::size_t>(chosen.target)].health += chosen.is<Heal>() ? 30 : -10;
      }
    }
  }

  [[nodiscard]] const GridScene& scene() const { return *this; }

  std::vector<std::byte> scratch;
  Generator generator;

private:
  void place(char symbol, Cell cell) {
    if (symbol == '@') {
      units[0].position = cell;
    } else if (symbol == 'a' || symbol == 'f') {
      units.push_back({.team = symbol == 'f' ? 1 : 0, .position = cell, .abilities = {sword}});
    } else if (symbol == '^') {
      grid.set(cell, {.danger = 10});
    } else if (symbol != '.') {
      const GridTile mud{static_cast<std::uint8_t>(symbol - '0')};
      grid.set(cell, symbol == '#' ? Grid::wall : symbol == '~' ? Grid::water : mud);
    }
  }
};

inline std::vector<Cell> walked(const Plan& plan) {
  std::vector<Cell> cells;
  for (const Step& step : plan.steps) {
    if (step.kind == Step::Kind::walk) {
      cells.push_back(step.cell);
    }
  }
  return cells;
}

template <class Action>
inline constexpr Planner<Fixed<Action, 50>> only{};

/// A random map with walls, water, mud and fire, and up to ten units in every state.
inline GridScene random_scene(std::uint64_t seed, int scale = 1) {
  Generator random{seed};
  const auto from = [&](int lowest, int highest) {
    return lowest +
           static_cast<int>(random.below(static_cast<std::uint32_t>(highest - lowest + 1)));
  };
  const auto halves = [&](int lowest, int highest) {
    return static_cast<float>(from(2 * lowest, 2 * highest)) / 2;
  };
  GridScene scene{Grid{scale * from(5, 16), scale * from(5, 12)}};
  const int count = from(2, 10);
  for (int index = 0; index < count; ++index) {
    Character unit{.team = from(0, 1),
                   .position = {from(0, scene.grid.columns() - 1), from(0, scene.grid.rows() - 1)},
                   .health = from(index == 0 ? 1 : -10, index == 0 && seed % 3 == 0 ? 30 : 100),
                   .action_points = halves(1, 8),
                   .buffs = random.below(4)};
    for (int left = from(1, 7); left > 0; --left) {
      unit.abilities.push_back({static_cast<Purpose>(from(0, 4)), halves(0, 4), halves(1, 5),
                                halves(0, 2), random.below(4), from(-1, 6),
                                10.F * static_cast<float>(from(0, 4)),
                                from(0, 3) == 0 ? halves(1, 3) : 0, 0, from(0, 1) == 0});
    }
    scene.units.push_back(unit);
  }
  for (int left =
           from(0, scene.grid.columns() * scene.grid.rows() * 2 / 3) / from(1, scale * scale);
       left > 0; --left) {
    const Cell cell{from(0, scene.grid.columns() - 1), from(0, scene.grid.rows() - 1)};
    const std::array tiles{Grid::wall,  Grid::wall,        Grid::water,
                           GridTile{3}, GridTile{2, true}, GridTile{1, false, 3}};
    scene.grid.set(cell, tiles[random.below(tiles.size())]);
  }
  return scene;
}

} // namespace stage
