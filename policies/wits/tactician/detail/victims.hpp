// The units that an area skill would change, and the sum of their action values.
#pragma once

#include <wits/core/lanes.hpp>
#include <wits/tactician/detail/discs.hpp>
#include <wits/tactician/detail/lead.hpp>
#include <wits/tactician/touch.hpp>

#include <cstddef>
#include <span>

namespace wits::detail {

struct Victim {
  Disc<float> body;
  float value;
};

template <class Width>
struct Victims {
  using Real = typename Width::Real;

  static constexpr std::size_t floats_for(std::size_t units) {
    return Discs<Width>::floats_for(units) + whole_lanes(units);
  }

  WITS_INLINE Victims(float* numbers, std::size_t units)
      : bodies{numbers, units}, values{numbers + Discs<Width>::floats_for(units)} {
    bodies.clear();
    for (std::size_t index = 0; index < whole_lanes(units); index += Width::count) {
      store_lanes(Real{0.F}, values + index);
    }
  }

  /// Copies to `room`, in order, those for which `sift(bodies, values)` is true of their lane.
  template <class Sift>
  WITS_INLINE std::span<Victim> sifted(Victim* room, const Sift& sift) const {
    Victim* end = room;
    bodies.for_each([&](const Disc<Real>& body,
                        std::size_t first) { return sift(body, load_lanes<Real>(values + first)); },
                    [&](std::size_t index) { *end++ = {bodies.at(index), values[index]}; });
    return {room, end};
  }

  std::span<Victim> all(Victim* room) const {
    for (std::size_t index = 0; index < bodies.size(); ++index) {
      room[index] = {bodies.at(index), values[index]};
    }
    return {room, bodies.size()};
  }

  Discs<Width> bodies; ///< Of all but the caster.
  float* values;
  Victim caster{};
};

/// An action value being summed, and whether the skill changes anyone.
template <class Real>
struct Action {
  using Mask = decltype(Real{} < Real{});
  Real value;
  Mask changes;

  WITS_INLINE void add(Mask touched, float victim_value) {
    value += only_if(touched, Real{victim_value});
    changes = changes || touched;
  }

  /// Leaving out a victim that is not touched changes no bit of the sum.
  template <class Touches>
  WITS_INLINE void add_each(std::span<const Victim> victims, const Touches& touches) {
    const Victim* const end = victims.data() + victims.size();
    for (const Victim* victim = victims.data(); victim != end; ++victim) {
      add(touches(Disc<Real>{victim->body.centre, victim->body.radius}), victim->value);
    }
  }
};

template <class Real>
WITS_INLINE Point<Real> aim_from(const Lead& lead, const Point<Real>& from) {
  return lead.at_self ? from : Point<Real>{lead.aim.x, lead.aim.y};
}

/// A lead's action value with the actor at `from`.
template <class Real, class Shape>
WITS_INLINE Action<Real> action_from(const Lead& lead, const Shape& shape, const Point<Real>& from,
                                     std::span<const Victim> others, const Victim& caster) {
  Action<Real> action{lead.settled, lead.always_changes};
  if constexpr (AreaShape<Shape>) {
    const auto touches = shape.area(from, aim_from(lead, from), lead.range);
    action.add_each(others, touches);
    if (lead.may_touch_caster) {
      action.add(touches(Disc<Real>{from, caster.body.radius}), caster.value);
    }
  }
  return action;
}

/// A test of whether a lead might touch a body from somewhere in `region`.
template <class Real, class Shape>
WITS_INLINE auto spread_from(const Lead& lead, const Shape& shape, const Disc<Real>& region,
                             float slack) {
  using Mask = typename Action<Real>::Mask;
  if constexpr (requires { shape.spread(region, region.centre, lead.range); }) {
    // A spread takes its aim to stay put, unless the shape is a mere patch round that aim.
    const Mask unknown{lead.at_self && anchor_of<Shape> == Anchor::both};
    return
        [unknown, slack, spread = shape.spread(region, aim_from(lead, region.centre), lead.range)](
            const Disc<Real>& body) -> Mask {
          return unknown || spread(Disc<Real>{body.centre, body.radius + slack});
        };
  } else {
    return [](const Disc<Real>& /*body*/) { return Mask{true}; };
  }
}

} // namespace wits::detail
