// Modifiers of a position.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/scratch.hpp>
#include <wits/core/weight.hpp>
#include <wits/tactician/capacity.hpp>
#include <wits/tactician/facts.hpp>
#include <wits/tactician/geometry.hpp>
#include <wits/tactician/positioning.hpp>
#include <wits/tactician/ready_made.hpp>
#include <wits/tactician/turn.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <type_traits>

namespace wits {
// A base's namespace is searched in a game's own unqualified calls, so these have one to
// themselves.
namespace tactician::detail::movement {

template <bool Allies>
struct MoveToward {
  struct Pull {
    Vec2 centre;
    float at_centre;
    float slope;
  };

  static Pull prepare(const auto& turn) {
    // Far from the origin a sum of positions would lose their last digits, so offsets are summed.
    const bool is_far = absolute(turn.start.x) + absolute(turn.start.y) > 1024;
    const Vec2 origin = is_far ? turn.start : Vec2{0, 0};
    Vec2 total{0, 0};
    float count = 0;
    for (const Body& body : turn.bodies) {
      const bool other = &body != &turn.bodies[turn.actor_index];
      const auto counts = static_cast<float>(int{body.is_alive} &
                                             int{Allies ? body.is_ally : body.is_foe} & int{other});
      total = total + (body.position - origin) * counts;
      count += counts;
    }
    if (count == 0) {
      return {};
    }
    const Vec2 centre = origin + Vec2{total.x / count, total.y / count};
    return {centre, 1, ratio(1, distance(turn.start, centre) + turn.move_radius)};
  }

  template <class Real>
  WITS_INLINE static Real movement(const Pull& pull, const Point<Real>& position) {
    return pull.at_centre - distance(position, pull.centre) * pull.slope;
  }
};

/// The ground that some of the charged skills cover.
template <class Zone>
struct Zones {
  const Zone* first;
  const Zone* last;
  float share_of_one;

  [[nodiscard]] const Zone* begin() const { return first; }
  [[nodiscard]] const Zone* end() const { return last; }

  template <class Real>
  [[nodiscard]] WITS_INLINE Real share_holding(const Point<Real>& position) const {
    if (first == last) {
      return 0.F;
    }
    Real share = only_if(first->holds(position), Real{share_of_one});
    for (const Zone* zone = first + 1; zone != last; ++zone) {
      share += only_if(zone->holds(position), Real{share_of_one});
    }
    return share;
  }
};

/// `zone_of(charge, is_friendly, target)` gives a std::optional<Zone>.
template <class Zone>
Zones<Zone> collect_zones(const auto& turn, Scratch& scratch, const auto& zone_of) {
  const Options charges{fact::charges(turn.scene)};
  const std::span<Zone> zones = scratch.take<Zone>(charges.size());
  std::size_t count = 0;
  for (const auto& charge : charges) {
    if (!kit::is_present(charge)) {
      continue;
    }
    const bool is_friendly = fact::team(charge) == fact::team(turn.actor);
    const auto target = static_cast<std::size_t>(fact::target(charge));
    if (const auto zone = zone_of(charge, is_friendly, target); zone && count < zones.size()) {
      zones[count++] = *zone;
    }
  }
  return {zones.data(), zones.data() + count, ratio(1, static_cast<float>(count))};
}

/// Within the range of a friendly skill, or out of that of a hostile one.
template <bool Friendly>
struct GoodGround {
  Vec2 centre;
  float squared_range;

  [[nodiscard]] WITS_INLINE auto holds(const auto& position) const {
    if constexpr (Friendly) {
      return squared_distance(position, centre) <= squared_range;
    } else {
      return squared_distance(position, centre) > squared_range;
    }
  }
};

template <bool Friendly>
struct MindCharges {
  using Zone = GoodGround<Friendly>;

  static constexpr std::size_t scratch_size(const Capacity& most) {
    return most.charges * sizeof(Zone);
  }

  static Zones<Zone> prepare(const auto& turn, Scratch& scratch) {
    return collect_zones<Zone>(
        turn, scratch,
        [&](const auto& charge, bool is_friendly, std::size_t target) -> std::optional<Zone> {
          if (is_friendly != Friendly || target != turn.actor_index) {
            return std::nullopt;
          }
          const auto range = static_cast<float>(fact::range(charge));
          return Zone{detail::position_of(charge), range * range};
        });
  }

  template <class Real>
  WITS_INLINE static Real movement(const Zones<Zone>& zones, const Point<Real>& position) {
    return zones.share_holding(position);
  }
};

} // namespace tactician::detail::movement

/// The share of the movement radius that is used.
struct MoveAny {
  struct Stride {
    tactician::Vec2 start;
    float scale;
  };

  static Stride prepare(const auto& turn) { return {turn.start, ratio(1, turn.move_radius)}; }

  template <class Real>
  WITS_INLINE static Real movement(const Stride& stride, const tactician::Point<Real>& position) {
    return distance(position, stride.start) * stride.scale;
  }
};

/// 1 at the mean position of the other living allies, and 0 as far from it as the actor can get.
struct MoveTowardAllies : tactician::detail::movement::MoveToward<true> {};

/// The same for the living enemies.
struct MoveTowardEnemies : tactician::detail::movement::MoveToward<false> {};

/// Of the hostile skills being charged at the actor, the share that would miss it.
struct MoveAvoidDamage : tactician::detail::movement::MindCharges<false> {};

/// Of the friendly skills being charged at the actor, the share that would still reach it.
struct MoveKeepFriendlyRange : tactician::detail::movement::MindCharges<true> {};

/// Of the hostile blockable skills being charged at an ally, the share whose path the actor is in.
struct MoveBlockDamage {
  struct Path {
    tactician::Segment<float> line;
    float squared_width;

    [[nodiscard]] WITS_INLINE auto holds(const auto& position) const {
      return line.squared_distance_to(position) <= squared_width;
    }
  };

  static constexpr std::size_t scratch_size(const tactician::Capacity& most) {
    return most.charges * sizeof(Path);
  }

  static auto prepare(const auto& turn, Scratch& scratch) {
    return tactician::detail::movement::collect_zones<Path>(
        turn, scratch,
        [&](const auto& charge, bool is_friendly, std::size_t target) -> std::optional<Path> {
          if (is_friendly || !fact::blockable(charge) || target >= turn.bodies.size() ||
              target == turn.actor_index || !turn.bodies[target].is_ally ||
              !turn.bodies[target].is_alive) {
            return std::nullopt;
          }
          const float width =
              turn.bodies[turn.actor_index].radius + fact::radius.value_or(0.F, charge);
          return Path{{tactician::detail::position_of(charge), turn.bodies[target].position},
                      width * width};
        });
  }

  template <class Real>
  WITS_INLINE static Real movement(const tactician::detail::movement::Zones<Path>& paths,
                                   const tactician::Point<Real>& position) {
    return paths.share_holding(position);
  }
};

/// The walk to the nearest enemy that the move saves, as a share of the movement radius.
/// It is 0 where no enemy can be reached from the start.
struct MoveAlongPath {
  static constexpr Bounds bounds{-1, 1};

  template <class Turn>
  struct Walk {
    const Turn* turn;
    float from_start;
  };

  struct ByBoard {};

  template <class Turn>
  static auto prepare([[maybe_unused]] const Turn& turn) {
    using Scene = typename Turn::Scene;
    if constexpr (tactician::detail::SurveyedPlace<typename Turn::Rules::Place> &&
                  (!fact::path_distance.known<Scene, typename Turn::Unit, tactician::Vec2> ||
                   is_ready_made<Scene>)) {
      return ByBoard{};
    } else {
      return Walk<Turn>{&turn, remaining(turn, turn.start)};
    }
  }

  static float movement(ByBoard /*walk*/, tactician::Vec2 /*position*/, const auto& place) {
    return place.path_progress();
  }

  template <class Turn>
  static float movement(const Walk<Turn>& walk, tactician::Vec2 position) {
    if (!is_finite(walk.from_start)) {
      return 0;
    }
    return ratio(walk.from_start - remaining(*walk.turn, position), walk.turn->move_radius);
  }

private:
  template <class Scene>
  static constexpr bool is_ready_made = requires {
    requires std::is_same_v<decltype(&Scene::path_distance),
                            decltype(&tactician::Scene::path_distance)>;
    requires !fact::detail::path_distance_lookup::names_one<Adapter<Scene>>;
  };

  template <class Turn>
  static float remaining(const Turn& turn, tactician::Vec2 position) {
    // The ready-made scene goes by teams, and cannot know the stances of one that derives from it.
    if constexpr (Turn::Rules::has_stances && is_ready_made<typename Turn::Scene>) {
      return tactician::detail::NearestFoe<tactician::detail::OpenGround>{turn}.from(position);
    } else {
      return static_cast<float>(fact::path_distance(turn.scene, turn.actor, position));
    }
  }
};

} // namespace wits
