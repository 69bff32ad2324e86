// A scene on a board, and the facts of its places, the slow and obvious way. Unit 0 is the actor.
#pragma once

#include "board/random_map.hpp"

#include <wits/tactician/board_places.hpp>

namespace board_reference {

namespace ai = wits::tactician;

struct Trooper {
  ai::Stance side = ai::Stance::ally;
  ai::Vec2 position{};
  float radius = 0.5F;
  int mover = 0;
  float health = 10;
  float move_radius = 4;
  float action_points = 2;
  float stride = 2;
  float watch_damage = 0;
  float watch_range = 6;
  float strike_damage = 0;
  bool zone_of_control = false;
  std::vector<ai::Skill> skills{};
};

template <class Type>
struct Front {
  Type board;
  std::vector<Trooper> units{};
  std::vector<Cell> objective{};
  std::vector<Cell> contacts{};
  int searched_columns = longest_side;
  mutable int questions = 0; ///< About the search.

  struct Blow {
    float damage;
    bool stands_watch;
  };

  static ai::Stance stance(const Trooper& /*actor*/, const Trooper& unit) { return unit.side; }
  static Blow simulate(const Trooper& /*actor*/, const ai::Skill& skill, const Trooper& /*unit*/) {
    return {skill.effect.physical_damage, skill.targets.self};
  }
  [[nodiscard]] const auto& goals(const Trooper& /*actor*/) const { return objective; }
  [[nodiscard]] const auto& last_seen(const Trooper& /*actor*/) const { return contacts; }
  [[nodiscard]] bool has_seen(const Trooper& /*actor*/, Cell cell) const {
    ++questions;
    return cell.x < searched_columns;
  }
};

inline std::vector<Cell> all_cells(const Body& body) {
  std::vector<Cell> cells;
  body.for_each_cell([&](Cell cell) { cells.push_back(cell); });
  return cells;
}

inline bool any_two(const Body& one, const Body& other, const auto& test) {
  return one.any_cell([&](Cell a) { return other.any_cell([&](Cell b) { return test(a, b); }); });
}

template <class Kind>
class Skirmish : public RandomMap<Kind> {
public:
  using RandomMap<Kind>::map, RandomMap<Kind>::below, RandomMap<Kind>::any_cell;

  explicit Skirmish(std::uint64_t seed) : RandomMap<Kind>{seed}, scene{this->board} {
    for (const Body& body : this->bodies_that_fit(14)) {
      if (std::ranges::none_of(bodies, [&](const Body& other) { return overlap(body, other); })) {
        add_unit(body, seed % 3 != 0);
      }
    }
    for (int count = below(3) * below(2); count > 0; --count) {
      scene.objective.push_back(any_cell());
    }
    for (int count = below(3); count > 0; --count) {
      scene.contacts.push_back(any_cell());
    }
    scene.searched_columns = below(map.columns + 1);
    if constexpr (Kind::Type::template has<Harm>) {
      for (std::size_t count = 0; count < map.tiles.size() / 4; ++count) {
        REQUIRE(scene.board.set_harm(any_cell(), static_cast<float>(1 + below(3))));
      }
    }
  }

  Front<typename Kind::Type> scene;
  std::vector<Body> bodies;

  static bool overlap(const Body& one, const Body& other) {
    return any_two(one, other, std::equal_to{});
  }
  [[nodiscard]] bool sees(const Body& one, const Body& other) const {
    return any_two(one, other, [&](Cell a, Cell b) { return map.sees(a, b); });
  }
  [[nodiscard]] bool touch(const Body& one, const Body& other) const {
    return any_two(one, other, [&](Cell a, Cell b) { return map.adjacent(a, b); });
  }
  [[nodiscard]] bool within(const Body& one, const Body& other, float range) const {
    return any_two(one, other,
                   [&](Cell a, Cell b) { return static_cast<float>(map.depth(a, b)) <= range; });
  }

  [[nodiscard]] std::vector<std::size_t> living(ai::Stance side) const {
    std::vector<std::size_t> found;
    for (std::size_t unit = 1; unit < bodies.size(); ++unit) {
      if (scene.units[unit].side == side && scene.units[unit].health > 0) {
        found.push_back(unit);
      }
    }
    return found;
  }
  [[nodiscard]] std::vector<std::size_t> foes() const { return living(ai::Stance::foe); }
  [[nodiscard]] bool meets(const Body& body, ai::Stance side, std::size_t self) const {
    return std::ranges::any_of(living(side), [&](std::size_t unit) {
      return unit != self && overlap(body, bodies[unit]);
    });
  }

  /// The steps that a unit of either side can take from a cell.
  [[nodiscard]] std::vector<Step> steps(std::size_t unit, Cell from, Cell start) const {
    const ai::Stance hostile = unit == 0 ? ai::Stance::foe : ai::Stance::ally;
    const Body body = bodies[unit].at(from);
    std::vector<Step> found = map.steps(body);
    const bool is_held =
        from != start && std::ranges::any_of(living(hostile), [&](std::size_t other) {
          return scene.units[other].zone_of_control && touch(body, bodies[other]);
        });
    std::erase_if(found, [&](const Step& step) {
      return is_held || meets(body.at(step.to), hostile, unit) ||
             meets(body.at(step.to), ai::Stance::neutral, unit);
    });
    return found;
  }
  [[nodiscard]] std::vector<double> walks(std::size_t unit, Cell start) const {
    return map.costs_from({start}, [&](Cell from) { return steps(unit, from, start); });
  }

  /// The harm of one step of the actor's. It adds the reactions that it draws.
  [[nodiscard]] double harm_of(Cell from, Cell to, unsigned& drawn) const {
    const Body body = bodies[0].at(to);
    double harm = 0;
    body.for_each_cell([&](Cell cell) { harm = std::max<double>(harm, scene.board.harm(cell)); });
    const auto react = [&](bool does, std::size_t bit, float damage) {
      if (does && damage > 0 && (drawn >> bit & 1U) == 0) {
        drawn |= 1U << bit;
        harm += damage;
      }
    };
    for (const std::size_t foe : foes()) {
      const Trooper& unit = scene.units[foe];
      react(unit.watch_damage > 0 && within(body, bodies[foe], unit.watch_range) &&
                sees(body, bodies[foe]),
            2 * foe, unit.watch_damage);
      react(touch(body.at(from), bodies[foe]) && !touch(body, bodies[foe]), 2 * foe + 1,
            unit.strike_damage);
    }
    return harm;
  }

  /// For each cell, the least danger of the ways of each length, by trying every state.
  [[nodiscard]] std::map<std::size_t, std::map<long, double>> dangers(double budget, Cell start,
                                                                      unsigned spent = 0) const {
    std::map<std::size_t, std::map<long, double>> found;
    std::map<std::tuple<long, std::size_t, unsigned>, double> open{
        {{0, map.index(start), spent}, 0}};
    for (; !open.empty(); open.erase(open.begin())) {
      const auto [length, at, drawn] = open.begin()->first;
      const double danger = open.begin()->second;
      double& least = found[at].try_emplace(length, danger).first->second;
      least = std::min(least, danger);
      for (const Step& step : steps(0, map.cell_at(at), start)) {
        if (const long longer = length + std::lround(step.cost * 2040);
            static_cast<double>(longer) <= budget * 2040) {
          unsigned now_drawn = drawn;
          const double sum = danger + harm_of(map.cell_at(at), step.to, now_drawn);
          double& held =
              open.try_emplace({longer, map.index(step.to), now_drawn}, sum).first->second;
          held = std::min(held, sum);
        }
      }
    }
    return found;
  }

  /// 0, 1 or 2. With no shooter, it is the best of any side.
  [[nodiscard]] int cover(const Body& body, std::optional<Body> shooter) const {
    int best = 0;
    for (const Cell toward : Map::round(body.cell)) {
      const Cell step{toward.x - body.cell.x, toward.y - body.cell.y};
      int least = map.share_a_side(body.cell, toward) ? 2 : 0;
      for (const Cell cell : all_cells(body)) {
        const Cell beside{cell.x + step.x, cell.y + step.y};
        const bool faces = !shooter || !shooter->any_cell([&](Cell from) {
          return map.is_hex() ? map.depth(beside, from) >= map.depth(cell, from)
                              : (from.x - cell.x) * step.x + (from.y - cell.y) * step.y <= 0;
        });
        if (!body.contains(beside)) {
          least = std::min(least, faces && map.contains(beside) ? cover_between(cell, beside) : 0);
        }
      }
      best = std::max(best, least);
    }
    return best;
  }

  /// From each cell, for a body of this size and kind.
  [[nodiscard]] std::vector<double> walks_to(const std::vector<Cell>& goals,
                                             const Body& body) const {
    std::vector<Cell> ends;
    std::vector<std::vector<Step>> back(map.tiles.size());
    for (std::size_t at = 0; at < map.tiles.size(); ++at) {
      const Body there = body.at(map.cell_at(at));
      if (map.fits(there) &&
          std::ranges::any_of(goals, [&](Cell goal) { return there.contains(goal); })) {
        ends.push_back(there.cell);
      }
      for (const Step& step : map.steps(there)) {
        back[map.index(step.to)].push_back({there.cell, step.cost});
      }
    }
    return map.costs_from(ends, [&](Cell cell) { return back[map.index(cell)]; });
  }

  [[nodiscard]] std::vector<double> search_walks() const {
    const std::size_t start = map.index(bodies[0].cell);
    std::vector<Cell> cells = foes().empty() && walks_to(scene.objective, bodies[0])[start] == never
                                  ? scene.contacts
                                  : std::vector<Cell>{};
    const auto walks_elsewhere = [&] {
      std::erase_if(cells, [&](Cell cell) { return bodies[0].contains(cell); });
      return walks_to(cells, bodies[0]);
    };
    if (foes().empty() && walks_to(scene.objective, bodies[0])[start] == never &&
        walks_elsewhere()[start] == never) {
      cells.clear();
      for (std::size_t at = 0; at < map.tiles.size(); ++at) {
        if (map.cell_at(at).x >= scene.searched_columns) {
          cells.push_back(map.cell_at(at));
        }
      }
    }
    return walks_elsewhere();
  }

  /// Of equal ways toward the actor, each foe takes the board's.
  [[nodiscard]] std::vector<Cell> approaches() const {
    Field field;
    REQUIRE(field.update(scene.board, all_cells(bodies[0]), {.kind = bodies[0].kind}));
    std::vector<Cell> found;
    const auto advance = [&](Cell start, float stride) {
      Cell cell = start;
      for (Cell next = field.next(scene.board, cell);
           next != cell && !bodies[0].contains(next) && field.at(start) - field.at(next) <= stride;
           next = field.next(scene.board, cell)) {
        cell = next;
      }
      found.push_back(cell);
    };
    for (const std::size_t foe : foes()) {
      advance(bodies[foe].cell, scene.units[foe].stride);
    }
    for (const Cell contact : scene.contacts) {
      advance(contact, scene.units[0].stride);
    }
    return found.empty() ? scene.objective : found;
  }

  /// `from` is the foe's walks.
  [[nodiscard]] float threat(std::size_t foe, const std::vector<double>& from,
                             const Body& body) const {
    float most = 0;
    for (std::size_t at = 0; at < from.size(); ++at) {
      const Body there = bodies[foe].at(map.cell_at(at));
      if (from[at] > scene.units[foe].stride || meets(there, ai::Stance::foe, foe) ||
          overlap(there, body)) {
        continue;
      }
      for (const ai::Skill& skill : scene.units[foe].skills) {
        if (within(there, body, skill.range) && !within(there, body, skill.least_range - 1) &&
            (!skill.needs_sight || sees(there, body))) {
          most = std::max(most, skill.effect.physical_damage);
        }
      }
    }
    return most;
  }

private:
  [[nodiscard]] int cover_between(Cell cell, Cell beside) const {
    const Edge edge = map.edge(cell, beside);
    const Ground ground = map.tile(beside).ground;
    return ground == Ground::wall || edge == Edge::wall || edge == Edge::door
               ? 2
               : int{ground == Ground::low_cover || edge != Edge::none};
  }

  void add_unit(const Body& body, bool may_be_foe) {
    const auto number = [&](int count) { return static_cast<float>(below(count)); };
    const auto first = Kind::Type::Shape::centre(body.first());
    const auto last = Kind::Type::Shape::centre(body.last());
    const std::array sides{ai::Stance::ally, ai::Stance::neutral, ai::Stance::unseen,
                           ai::Stance::foe,  ai::Stance::foe,     ai::Stance::foe};
    scene.units.push_back({bodies.empty()
                               ? ai::Stance::ally
                               : sides[static_cast<std::size_t>(below(may_be_foe ? 6 : 3))],
                           {(first.x + last.x) / 2, (first.y + last.y) / 2},
                           static_cast<float>(body.size) / 2,
                           body.kind,
                           bodies.empty() ? 1 : number(8),
                           2 + number(3),
                           2,
                           1 + number(2),
                           number(2) * (1 + number(4)),
                           2 + number(9),
                           number(3),
                           below(3) == 0,
                           {{.range = 1 + number(7), .effect = {2}},
                            {.range = 2 + number(3),
                             .needs_sight = below(2) == 0,
                             .effect = {3},
                             .least_range = 2}}});
    bodies.push_back(body);
  }
};

} // namespace board_reference
