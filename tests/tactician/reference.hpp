// The rules as plain loops over every bundle: no lanes, no tiles, no bounds.
// It takes from the library only the modifiers and the shapes, which have tests of their own.
#pragma once

#include "tactician/world.hpp"

#include <algorithm>
#include <optional>

namespace world {

struct Listed {
  Bundle bundle;
  std::size_t position;
};

template <class Weights>
class Reference {
public:
  Reference(const Weights& ai, const World& scene, const Pattern& pattern)
      : ai_{ai}, scene_{scene}, turn_{scene, 0} {
    for (const Mage& unit : scene.units) {
      bodies_.push_back({unit.position, unit.radius, unit.team == actor().team, unit.health > 0});
    }
    turn_.bodies = bodies_;
    for (std::size_t index = 0; index < pattern.size(); ++index) {
      const Bundle move{actor().position + pattern[index] * actor().move_radius,
                        pattern[index] != Vec2{0, 0}};
      if (!move.moves || can_stand(move.destination)) {
        places_.push_back({{move, index}, movement(move.destination)});
        add(places_.back(), Bundle::none, Bundle::none, 0, 0);
      }
    }
    for (std::uint32_t skill = 0; skill < actor().skills.size(); ++skill) {
      add_skill(skill);
    }
  }

  /// Every legal bundle whose score is usable.
  std::vector<Listed> bundles;

  [[nodiscard]] std::optional<Bundle> pick(std::uint64_t seed) const {
    const Generator keys{Generator{seed}.next()};
    float best = -infinity;
    for (const Listed& listed : bundles) {
      best = std::max(best, listed.bundle.score);
    }
    const float threshold =
        std::isinf(best) ? best : best - (1 - ai_.template get<Intelligence>()) * std::abs(best);
    std::optional<Bundle> drawn;
    std::pair<std::uint64_t, std::uint64_t> lowest;
    for (const auto& [bundle, position] : bundles) {
      const std::pair key{keys.peek(bundle.acts()
                                        ? (std::uint64_t{bundle.skill} + 1) << 32U | bundle.target
                                        : ~std::uint64_t{0}),
                          keys.peek(position)};
      if (bundle.score >= threshold && (!drawn || key < lowest)) {
        drawn = bundle;
        lowest = key;
      }
    }
    return drawn;
  }

private:
  struct Place : Listed {
    float movement;
  };

  [[nodiscard]] const Mage& actor() const { return scene_.units[0]; }

  template <class Role, class Ask>
  [[nodiscard]] float category(const Ask& ask) const {
    NoTracer silent;
    return evaluate<float>(ai_.template gather<Role, Sum>(), ask, silent);
  }

  [[nodiscard]] float movement(Vec2 position) const {
    return category<tactician::MovementRole>([&]<class Modifier>(Modifier modifier) {
      std::array<std::byte, 512> room;
      Scratch scratch{room};
      if constexpr (std::is_same_v<Modifier, MoveAlongPath>) {
        return std::clamp(modifier.movement(modifier.prepare(turn_), position), -1.F, 1.F);
      } else if constexpr (requires { modifier.prepare(turn_); }) {
        return modifier.movement(modifier.prepare(turn_), position);
      } else if constexpr (requires { modifier.prepare(turn_, scratch); }) {
        return modifier.movement(modifier.prepare(turn_, scratch), position);
      } else {
        return modifier.movement(turn_, position);
      }
    });
  }

  [[nodiscard]] bool can_stand(Vec2 position) const {
    const auto overlaps = [&](const auto& thing) {
      const float apart = thing.radius + actor().radius;
      return squared_distance(position, thing.position) < apart * apart;
    };
    return actor().move_radius > 0 && within(actor().position, position, actor().move_radius) &&
           std::none_of(scene_.obstacles.begin(), scene_.obstacles.end(), overlaps) &&
           std::none_of(scene_.units.begin() + 1, scene_.units.end(),
                        [&](const Mage& unit) { return unit.health > 0 && overlaps(unit); }) &&
           scene_.walkable(actor(), position) && KeepsOffTheEdge::allows_position(turn_, position);
  }

  [[nodiscard]] bool sees(Vec2 from, Vec2 aim) const {
    return scene_.in_sight(from, aim) &&
           std::none_of(scene_.obstacles.begin(), scene_.obstacles.end(),
                        [&](const Obstacle& obstacle) {
                          return Segment<float>{aim, from}.squared_distance_to(obstacle.position) <
                                 obstacle.radius * obstacle.radius;
                        });
  }

  static bool would_change(const Effect& effect, const Mage& unit) {
    if (effect.does_more || unit.health <= 0) {
      return effect.does_more || effect.revives;
    }
    return effect.physical_damage + effect.magical_damage > 0 || effect.combos ||
           (effect.healing > 0 && unit.health < unit.max_health) ||
           (unit.buffs | effect.adds_buffs) != (unit.buffs & ~effect.removes_buffs) ||
           (unit.debuffs | effect.adds_debuffs) != (unit.debuffs & ~effect.removes_debuffs);
  }

  /// An effect that states nothing counts where a modifier of the game's own values it.
  [[nodiscard]] bool is_valued_blank(const tactician::Hit<World>& hit) const {
    const bool is_blank = !would_change(hit.effect, {.health = 1}) && !hit.effect.revives &&
                          (hit.effect.removes_buffs | hit.effect.removes_debuffs) == 0;
    const float weight = ai_.template get<Overkill>();
    return is_blank && (hit.body.is_alive || hit.skill.targets.fallen) && weight != 0 &&
           Overkill::action(hit) != 0;
  }

  [[nodiscard]] bool may_target(const Spell& spell, std::size_t unit) const {
    const auto [foes, allies, self, fallen] = spell.targets;
    if (std::holds_alternative<CircleAroundCaster>(spell.shape) || unit == 0) {
      return unit == 0 && (self || std::holds_alternative<CircleAroundCaster>(spell.shape));
    }
    const bool side_fits = bodies_[unit].is_ally ? allies : foes;
    return bodies_[unit].is_alive ? side_fits
                                  : fallen && (side_fits || (bodies_[unit].is_ally && !foes));
  }

  [[nodiscard]] bool touches(const Spell& spell, Vec2 from, std::size_t target,
                             std::size_t unit) const {
    return std::visit(
        [&]<class Form>(const Form& shape) -> bool {
          if constexpr (std::is_same_v<Form, SingleTarget>) {
            return unit == target;
          } else {
            const auto where = [&](std::size_t index) {
              return index == 0 ? from : bodies_[index].position;
            };
            return (unit != 0 || spell.targets.self || std::is_same_v<Form, CircleAroundTarget>) &&
                   shape.area(from, where(target),
                              spell.range)({where(unit), bodies_[unit].radius});
          }
        },
        spell.shape);
  }

  void add_skill(std::uint32_t skill) {
    const Spell& spell = actor().skills[skill];
    std::vector<std::uint32_t> candidates;
    std::vector<std::pair<std::size_t, float>> values; // the actor's is added last
    for (std::size_t count = 1; count <= bodies_.size(); ++count) {
      const std::size_t unit = count % bodies_.size();
      const tactician::Hit<World> hit{turn_,        spell,         scene_.units[unit],
                                      spell.effect, bodies_[unit], unit};
      if (would_change(spell.effect, scene_.units[unit]) || is_valued_blank(hit)) {
        values.emplace_back(unit, category<tactician::ActionRole>(
                                      [&](auto modifier) { return modifier.action(hit); }));
        if (may_target(spell, unit)) {
          candidates.push_back(static_cast<std::uint32_t>(unit));
        }
      }
    }
    for (std::uint32_t target = 0; target < bodies_.size(); ++target) {
      const tactician::Aim<World> aim{turn_, spell, scene_.units[target], bodies_[target], target};
      if (may_target(spell, target) && NeverTheFifth::allows_aim(aim)) {
        add_pair(skill, aim, {turn_, spell, candidates}, values);
      }
    }
  }

  void add_pair(std::uint32_t skill, const tactician::Aim<World>& aim,
                const tactician::Candidates<World>& candidates,
                const std::vector<std::pair<std::size_t, float>>& values) {
    const float target_value = category<tactician::TargetRole>([&](auto modifier) {
      if constexpr (requires { modifier.prepare(candidates); }) {
        return modifier.target(modifier.prepare(candidates), aim);
      } else {
        return modifier.target(aim);
      }
    });
    for (const Place& place : places_) {
      const Vec2 from = place.bundle.destination;
      if (aim.index != 0 && (!within(from, aim.body.position, aim.skill.range) ||
                             (aim.skill.needs_sight && !sees(from, aim.body.position)))) {
        continue;
      }
      std::optional<float> action;
      for (const auto& [unit, value] : values) {
        if (touches(aim.skill, from, aim.index, unit)) {
          action = action.value_or(0) + value;
        }
      }
      if (action) {
        add(place, skill, static_cast<std::uint32_t>(aim.index), target_value, *action);
      }
    }
  }

  void add(const Place& place, std::uint32_t skill, std::uint32_t target, float target_value,
           float action) {
    const bool all = !Weights::template has<PresentCategories>;
    const bool acts = skill != Bundle::none;
    float sum = 0;
    float divisor = 0;
    const auto count = [&](bool present, float weight, float value) {
      if ((all || present) && weight != 0) {
        sum += weight * value;
        divisor += weight;
      }
    };
    count(place.bundle.moves || !acts, ai_.template get<MovementCategory>(), place.movement);
    count(acts, ai_.template get<TargetCategory>(), target_value);
    count(acts, ai_.template get<ActionCategory>(), action);
    if (const float score = divisor == 0 ? 0 : sum / divisor; score > -infinity) {
      bundles.push_back(
          {{place.bundle.destination, place.bundle.moves, skill, target, score}, place.position});
    }
  }

  const Weights& ai_;
  const World& scene_;
  tactician::Turn<World> turn_;
  std::vector<tactician::Body> bodies_;
  std::vector<Place> places_;
};

} // namespace world
