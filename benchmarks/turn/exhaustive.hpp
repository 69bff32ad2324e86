// The usual design: score every legal bundle, sort them, and pick from the top.
// It caches its rings, its simulations and each modifier's set-up, and allocates only to grow.
#pragma once

#include "turn/modifiers.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace bench::turn {

template <template <class, class> class Dispatch, class Ai>
class Exhaustive {
public:
  explicit Exhaustive(const Pattern& positions = pattern) : pattern_{&positions} {}

  Bundle decide(const Fight& fight, Generator& generator) {
    list_options(fight);
    std::sort(options.begin(), options.end(),
              [](const Option& a, const Option& b) { return a.score > b.score; });
    const float threshold = threshold_for(options.front().score);
    return draw(Turn{fight, 0}, Generator{generator.next()},
                std::find_if(options.begin(), options.end(),
                             [&](const Option& option) { return option.score < threshold; }));
  }

  void list_options(const Fight& fight) {
    Turn turn{fight, 0};
    read_bodies(turn, bodies);
    Scratch scratch{memory};
    movement.prepare(turn, scratch);
    find_places(turn);

    options.clear();
    for (const Place& place : places) {
      options.push_back(
          {5 * movement(place.position) / 23, place.index, Bundle::none, Bundle::none});
    }
    for (std::uint32_t skill = 0; skill < turn.skills.size(); ++skill) {
      simulate(turn, turn.skills[skill]);
      target.prepare(Candidates{turn, turn.skills[skill], candidates}, scratch);
      std::visit([&](const auto& shape) { this->add_options(turn, skill, shape); },
                 turn.skills[skill].shape);
    }
  }

  [[nodiscard]] std::size_t bundle_count() const { return options.size(); }

protected:
  struct Place {
    Vec2 position;
    std::uint32_t index;
  };
  struct Simulated {
    Effect effect;
    std::uint32_t unit;
  };
  struct Option {
    float score;
    std::uint32_t position, skill, target;
  };

  void find_places(const Turn& turn) {
    blockers_.clear();
    const auto block = [&](Vec2 centre, float radius) {
      if (within(centre, turn.start, turn.move_radius + radius + Fighter::radius)) {
        blockers_.push_back({centre, radius + Fighter::radius});
      }
    };
    for (const Obstacle& obstacle : turn.scene.obstacles) {
      block(obstacle.position, obstacle.radius);
    }
    for (const tactician::Body& body : turn.bodies.subspan(1)) {
      if (body.is_alive) {
        block(body.position, body.radius);
      }
    }
    places.clear();
    for (std::uint32_t index = 0; index < pattern_->size(); ++index) {
      const Vec2 position = turn.start + (*pattern_)[index] * turn.move_radius;
      const auto overlaps = [&](const Disc<float>& disc) {
        return squared_distance(position, disc.centre) < disc.radius * disc.radius;
      };
      if (position == turn.start || std::none_of(blockers_.begin(), blockers_.end(), overlaps)) {
        places.push_back({position, index});
      }
    }
  }

  static bool may_target(const Turn& turn, const Skill& skill, std::size_t unit) {
    if (std::holds_alternative<CircleAroundCaster>(skill.shape)) {
      return unit == 0;
    }
    const tactician::Body& body = turn.bodies[unit];
    return unit == 0 ? skill.targets.self
                     : (body.is_alive || skill.targets.fallen) &&
                           (body.is_ally ? skill.targets.allies : skill.targets.foes);
  }

  /// Lists the units that the skill would change, the actor last.
  void simulate(const Turn& turn, const Skill& skill) {
    changed.clear();
    candidates.clear();
    for (std::size_t count = 1; count <= turn.bodies.size(); ++count) {
      const auto unit = static_cast<std::uint32_t>(count < turn.bodies.size() ? count : 0);
      const Effect effect = Fight::simulate(turn.actor, skill, turn.units[unit]);
      if (wits::tactician::detail::changes(effect, turn.units[unit], turn.bodies[unit].is_alive)) {
        changed.push_back({effect, unit});
        if (may_target(turn, skill, unit)) {
          candidates.push_back(unit);
        }
      }
    }
  }

  /// Only the obstacles near enough to matter are tested for each position.
  void find_screens(const Turn& turn, Vec2 aim) {
    blockers_.clear();
    const Segment<float> middle{aim, turn.start};
    for (const Obstacle& obstacle : turn.scene.obstacles) {
      const float reach = obstacle.radius + turn.move_radius;
      if (middle.squared_distance_to(obstacle.position) <= reach * reach) {
        blockers_.push_back({obstacle.position, obstacle.radius});
      }
    }
  }

  [[nodiscard]] bool sees(Vec2 from, Vec2 aim) const {
    const Segment<float> sight{aim, from};
    return std::none_of(blockers_.begin(), blockers_.end(), [&](const Disc<float>& disc) {
      return sight.squared_distance_to(disc.centre) < disc.radius * disc.radius;
    });
  }

  template <class Form>
  void add_options(const Turn& turn, std::uint32_t skill_index, const Form& shape) {
    const Skill& skill = turn.skills[skill_index];
    for (std::uint32_t aimed = 0; aimed < turn.bodies.size(); ++aimed) {
      const Aim aim{turn, skill, turn.units[aimed], turn.bodies[aimed], aimed};
      const auto primary = std::find_if(changed.begin(), changed.end(),
                                        [&](const Simulated& one) { return one.unit == aimed; });
      if (!may_target(turn, skill, aimed) ||
          !within(turn.start, aim.body.position, turn.move_radius + skill.range)) {
        continue;
      }
      find_screens(turn, aim.body.position);
      for (const Place& place : places) {
        const Vec2 from = place.position;
        if (aimed != 0 &&
            !(within(from, aim.body.position, skill.range) && sees(from, aim.body.position))) {
          continue;
        }
        float total = 0;
        bool changes_anyone = false;
        const auto land = [&](const Simulated& one) {
          total += action(
              Hit{turn, skill, turn.units[one.unit], one.effect, turn.bodies[one.unit], one.unit});
          changes_anyone = true;
        };
        if constexpr (!std::is_same_v<Form, SingleTarget>) {
          const auto touches = shape.area(from, aimed == 0 ? from : aim.body.position, skill.range);
          for (const Simulated& one : changed) {
            if (one.unit != 0 ? touches({turn.bodies[one.unit].position, Fighter::radius})
                              : std::is_same_v<Form, CircleAroundTarget> &&
                                    touches({from, Fighter::radius})) {
              land(one);
            }
          }
        } else if (primary != changed.end()) {
          land(*primary);
        }
        if (changes_anyone) {
          options.push_back({(5 * movement(from) + 8 * target(aim) + 10 * total) / 23, place.index,
                             skill_index, aimed});
        }
      }
    }
  }

  static float threshold_for(float best) {
    return best - (1 - Ai{}.template get<Intelligence>()) * absolute(best);
  }

  /// Draws among the options before `eligible_end`.
  [[nodiscard]] Bundle draw(const Turn& turn, Generator keys,
                            typename std::vector<Option>::const_iterator eligible_end) const {
    const auto key = [&](const Option& option) {
      const std::uint64_t pair = option.skill == Bundle::none
                                     ? ~std::uint64_t{0}
                                     : (option.skill + 1ULL) << 32U | option.target;
      return std::pair{keys.peek(pair), keys.peek(option.position)};
    };
    const Option& drawn =
        *std::min_element(options.begin(), eligible_end,
                          [&](const Option& a, const Option& b) { return key(a) < key(b); });
    const Vec2 offset = (*pattern_)[drawn.position];
    return {turn.start + offset * turn.move_radius, offset != Vec2{0, 0}, drawn.skill, drawn.target,
            drawn.score};
  }

  Dispatch<MovementKind, Ai> movement;
  Dispatch<ActionKind, Ai> action;
  Dispatch<TargetKind, Ai> target;
  std::array<std::byte, 1024> memory{};
  std::vector<tactician::Body> bodies;
  std::vector<Place> places;
  std::vector<Simulated> changed;
  std::vector<std::uint32_t> candidates;
  std::vector<Option> options;

private:
  const Pattern* pattern_;
  std::vector<Disc<float>> blockers_;
};

} // namespace bench::turn
