// The units that an area skill would change, and the sum of their action values.
#pragma once

#include <wits/core/lanes.hpp>
#include <wits/tactician/detail/aims/shape_calls.hpp>
#include <wits/tactician/detail/aims/skill_target.hpp>
#include <wits/tactician/detail/positions/discs.hpp>

#include <cstddef>
#include <cstdint>

namespace wits::tactician::detail {

struct Victim {
  Disc<float> body;
  float value; ///< An upper bound on it, if it depends on where the actor stands.
};

template <class Width>
struct Victims {
  using Real = typename Width::Real;

  static constexpr std::size_t floats_for(std::size_t units) {
    return Discs<Width>::floats_for(units) + whole_lanes(units);
  }

  WITS_INLINE Victims(float* numbers, std::uint32_t* indices, std::size_t units)
      : bodies{numbers, units}, values{numbers + Discs<Width>::floats_for(units)},
        unit_indices{indices} {
    bodies.clear();
    for (std::size_t index = 0; index < whole_lanes(units); index += Width::count) {
      store_lanes(Real{0.F}, values + index);
    }
  }

  /// Calls `visit(victim)` on each, in order.
  template <class Visit>
  WITS_INLINE void for_each(const Visit& visit) const {
    for (std::size_t index = 0; index < bodies.size(); ++index) {
      visit(at(index));
    }
  }

  /// Calls `visit(index)` on those for which `test(bodies, values)` is true of their lane.
  template <class Test, class Visit>
  WITS_INLINE void for_each_index(const Test& test, const Visit& visit) const {
    bodies.for_each([&](const Disc<Real>& body, std::size_t first)
                        WITS_INLINE_LAMBDA { return test(body, load_lanes<Real>(values + first)); },
                    visit);
  }

  /// A function `(visit)` that visits the victims that pass the test. If it will be called more
  /// than once, they are listed in `room` first.
  template <bool OnePass, class Test>
  WITS_INLINE auto filtered(std::uint32_t* room, const Test& test) const {
    if constexpr (OnePass) {
      return [this, test](const auto& visit) WITS_INLINE_LAMBDA {
        this->for_each_index(test,
                             [&](std::size_t index) WITS_INLINE_LAMBDA { visit(this->at(index)); });
      };
    } else {
      std::uint32_t* end = room;
      for_each_index(test, [&](std::size_t index)
                               WITS_INLINE_LAMBDA { *end++ = static_cast<std::uint32_t>(index); });
      return [this, room, end](const auto& visit) WITS_INLINE_LAMBDA {
        for (const std::uint32_t* index = room; index != end; ++index) {
          visit(this->at(*index));
        }
      };
    }
  }

  [[nodiscard]] WITS_INLINE Victim at(std::size_t index) const {
    return {bodies.at(index), values[index]};
  }

  Discs<Width> bodies; ///< Of all but the caster.
  float* values;
  std::uint32_t* unit_indices;
  Victim caster{};
};

/// An action value being summed, and whether the skill changes anyone.
/// Leaving out a victim that is not touched changes no bit of the sum.
template <class Real>
struct ActionSum {
  using Mask = decltype(Real{} < Real{});
  Real value{0.F};
  Mask changes{false};

  WITS_INLINE void add(const Mask& touched, float victim_value) {
    value += only_if(touched, Real{victim_value});
    changes = changes || touched;
  }

  /// A visitor that adds each victim where `touches` its body.
  template <class Touches>
  WITS_INLINE auto adder(const Touches& touches) {
    return [this, &touches](const Victim& victim) WITS_INLINE_LAMBDA {
      add(touches(Disc<Real>{victim.body.centre, victim.body.radius}), victim.value);
    };
  }
};

/// An area pair's action value with the actor at `from`. `for_others(visit)` must visit every
/// victim that it might touch from there.
template <class Real, class Shape, class ForOthers>
WITS_INLINE ActionSum<Real> action_from(const SkillTarget& pair, const Shape& shape,
                                        const Point<Real>& from, const Victim& caster,
                                        const ForOthers& for_others) {
  const typename ActionSum<Real>::Mask at_self{anchor_of<Shape> == Anchor::caster || pair.at_self};
  const Point<Real> aim{select(at_self, from.x, pair.aim.x), select(at_self, from.y, pair.aim.y)};
  const auto touches = shape.area(from, aim, pair.range);
  ActionSum<Real> action{pair.is_settled ? pair.others : 0, pair.always_changes};
  if (!pair.is_settled) {
    for_others(action.adder(touches));
  }
  if (pair.may_touch_caster) {
    action.add(touches(Disc<Real>{from, caster.body.radius}), caster.value);
  }
  return action;
}

/// A test of whether an unsettled pair might touch a body from somewhere in `region`.
template <class Real, class Shape>
WITS_INLINE auto spread_from(const SkillTarget& pair, const Shape& shape, const Disc<Real>& region,
                             float slack) {
  using Mask = typename ActionSum<Real>::Mask;
  if constexpr (requires { shape.spread(region, region.centre, pair.range); }) {
    // A spread takes its aim to stay put, unless the shape simply lies round the caster.
    constexpr bool is_aimed = anchor_of<Shape> == Anchor::both;
    const Point<Real> aim{is_aimed ? Real{pair.aim.x} : region.centre.x,
                          is_aimed ? Real{pair.aim.y} : region.centre.y};
    return [unknown = Mask{is_aimed && pair.at_self}, slack,
            spread = shape.spread(region, aim, pair.range)](const Disc<Real>& body)
               WITS_INLINE_LAMBDA -> Mask {
                 return unknown || spread(Disc<Real>{body.centre, body.radius + slack});
               };
  } else {
    return [](const Disc<Real>& /*body*/) WITS_INLINE_LAMBDA { return Mask{true}; };
  }
}

} // namespace wits::tactician::detail
