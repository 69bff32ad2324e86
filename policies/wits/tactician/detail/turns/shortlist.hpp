// One member of a squad, as the squad's search sees every kind of AI: its best few bundles, what
// each would change, and what it could do after a comrade's.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/result.hpp>
#include <wits/tactician/bundle.hpp>
#include <wits/tactician/detail/aims/skill_target.hpp>
#include <wits/tactician/detail/effects.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::tactician::detail {

inline constexpr std::size_t places_for_a_pair = 3;
inline constexpr std::size_t shortlist_size = 64;

/// A unit's bit in a set that may hold too many, but never too few.
WITS_INLINE std::uint64_t bit_of(std::size_t unit) { return std::uint64_t{1} << unit % 64; }

/// The ground that a unit needs to itself.
struct Footprint {
  /// Whether it overlaps another that stands so far off, in each lane.
  template <class Real>
  [[nodiscard]] WITS_INLINE auto overlaps(const Footprint& other, const Point<Real>& apart) const {
    const float room = radius + other.radius;
    return dot(apart, apart) < room * room ||
           larger(absolute(apart.x), absolute(apart.y)) <= 1.01F * (overhang + other.overhang);
  }

  /// Among a game's own places, only a big body takes up more than its place.
  template <class AnyTurn>
  WITS_INLINE static Footprint of(const AnyTurn& turn, std::size_t unit) {
    using Metric = typename RulesOf<AnyTurn>::Metric;
    const float size = turn.bodies[unit].radius;
    return {RulesOf<AnyTurn>::own_places ? 0 : size,
            Metric::Bodies::extra_cells(size) * Metric::cell_size / 2};
  }

  float radius = 0;
  float overhang = 0; ///< From the middle of a big body to the middles of its outer cells.
};

struct Shortlisted {
  Bundle bundle;
  BundleIndex index;
  float gain;      ///< Its score, less the score of waiting.
  float unchanged; ///< A bound on that, if none of its blows is worth more than now.
  float ceiling;   ///< A bound on its gain after any order.
  float action;    ///< The action value of its own skill.
  Footprint footprint;
  std::uint64_t touched; ///< The units whose condition it depends on.
  bool is_area;

  [[nodiscard]] WITS_INLINE Vec2 end() const {
    return bundle.moves_after ? bundle.end : bundle.destination;
  }

  /// Whether a unit that stands at a point is in the way of this bundle.
  [[nodiscard]] WITS_INLINE bool is_blocked_by(Vec2 point, const Footprint& other) const {
    return (bundle.moves && footprint.overlaps(other, bundle.destination - point)) ||
           (bundle.moves_after && footprint.overlaps(other, bundle.end - point));
  }
  [[nodiscard]] WITS_INLINE bool is_blocked_by(const Shortlisted& earlier) const {
    return is_blocked_by(earlier.end(), earlier.footprint);
  }
};

/// What one order would change: where its leader stands, and the conditions of some units.
struct Change {
  struct Branch {
    float chance;
    Condition condition;
  };
  struct Unit {
    Unit(std::size_t unit, std::span<const Branch> given, float chance)
        : index{unit}, branches{given}, felled{chance}, key{Generator{unit}.next()} {
      for (const auto& [share, condition] : branches) {
        const auto numbers = std::bit_cast<std::uint64_t>(Vec2{share, condition.health});
        key = Generator{key + numbers}.next() + condition.buffs;
        key = (key ^ key >> 32U) * 0x9e3779b97f4a7c15U + condition.debuffs;
      }
    }

    std::size_t index;
    std::span<const Branch> branches;
    float felled;      ///< The chance that it would fall.
    std::uint64_t key; ///< A hash of the unit and its branches.
  };

  /// Calls `visit(chance, condition)` for each condition that a unit could then be in.
  WITS_INLINE void operator()(std::size_t index, const Condition& present,
                              const auto& visit) const {
    const Branch unchanged{1, present};
    std::span<const Branch> branches{&unchanged, 1};
    for (const Unit& unit : units) {
      branches = unit.index == index ? unit.branches : branches;
    }
    for (const Branch& branch : branches) {
      visit(branch.chance, branch.condition);
    }
  }

  const Shortlisted* order = nullptr;
  std::size_t leader = 0;
  bool moves = false;  ///< Whether the leader ends elsewhere than it began.
  std::size_t end = 0; ///< Among the leader's positions.
  std::uint64_t touched = 0;
  std::span<const Unit> units{};
  float most_added = infinity; ///< To the gain of any listed bundle.
};

struct FollowUp {
  float gain = -infinity;
  Bundle bundle{};
};

class Shortlist {
public:
  Shortlist() = default;
  Shortlist(const Shortlist&) = delete;
  Shortlist& operator=(const Shortlist&) = delete;
  virtual ~Shortlist() = default;

  /// Takes some of `steps` to make the list, and says whether it is made. `actors` are the squad's.
  virtual bool list(std::size_t& steps, std::span<const std::uint32_t> actors) = 0;

  /// It fails once the game has given bad data for this member.
  [[nodiscard]] virtual Status status() const = 0;
  [[nodiscard]] virtual bool is_cut_short() const = 0;
  [[nodiscard]] virtual Bundle waiting() const = 0;

  /// It holds until the next call.
  virtual Change foresee(const Shortlisted& own) = 0;

  /// The most that a change to one unit adds to the gain of a listed bundle. With no branches, the
  /// change is that the unit moves.
  virtual float most_added(const Change::Unit& changed) = 0;

  /// Its best bundle after a comrade's order, if that gains more than `floor`.
  virtual FollowUp follow(const Change& change, float floor) = 0;

  /// Whether its intelligence or its selector may pass over the best.
  [[nodiscard]] virtual bool may_err() const = 0;
  /// Which of its bundles it picks, given a score for each.
  virtual std::size_t pick(std::span<const float> scores, std::uint64_t seed) const = 0;

  /// From the highest gain down. Of equals, the one that was found first comes first.
  [[nodiscard]] WITS_INLINE std::span<const Shortlisted> bundles() const {
    return {kept_.data(), count_};
  }

  /// A bound on what follow() can give.
  struct Ceiling {
    [[nodiscard]] WITS_INLINE float given(float most_added) const {
      return larger(unlisted, smaller(listed, unchanged + most_added));
    }

    float listed = -infinity;
    float unchanged = -infinity; ///< Of the listed bundles, if no blow is worth more than now.
    float unlisted = -infinity;
  } ceiling;

protected:
  std::array<Shortlisted, shortlist_size> kept_;
  std::size_t count_ = 0;
};

} // namespace wits::tactician::detail
