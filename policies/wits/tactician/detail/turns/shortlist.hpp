// One member of a squad: its best few bundles, and what each is worth after a comrade's.
// The squad sees every kind of AI through this one interface.
#pragma once

#include <wits/tactician/detail/search/search.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::tactician::detail {

inline constexpr std::size_t places_for_a_pair = 3;
inline constexpr std::size_t shortlist_size = 64;

struct Shortlisted {
  Bundle bundle;
  BundleIndex index;
  float gain;            ///< Its score, less the score of waiting.
  float action;          ///< The action value of its own skill.
  std::uint64_t touched; ///< A bit for each unit that it touches, by index modulo 64.
  float radius;          ///< Of the actor, or 0 among a game's own places.

  [[nodiscard]] WITS_INLINE Vec2 end() const {
    return bundle.moves_after ? bundle.end : bundle.destination;
  }

  /// Whether a unit that stands at a point is in the way of this bundle.
  [[nodiscard]] WITS_INLINE bool is_blocked_by(Vec2 point, float other_radius) const {
    const float room = radius + other_radius;
    const auto overlaps = [&](Vec2 own) WITS_INLINE_LAMBDA {
      return own == point || squared_distance(own, point) < room * room;
    };
    return (bundle.moves && overlaps(bundle.destination)) ||
           (bundle.moves_after && overlaps(bundle.end));
  }
  [[nodiscard]] WITS_INLINE bool is_blocked_by(const Shortlisted& earlier) const {
    return is_blocked_by(earlier.end(), earlier.radius);
  }
};

/// A reference to any `visit(chance, condition)`.
struct ConditionVisitor {
  const void* visitor;
  void (*call)(const void*, float, const Condition&);

  WITS_INLINE void operator()(float chance, const Condition& condition) const {
    call(visitor, chance, condition);
  }
};

class Shortlist {
public:
  Shortlist() = default;
  Shortlist(const Shortlist&) = delete;
  Shortlist& operator=(const Shortlist&) = delete;
  virtual ~Shortlist() = default;

  /// Visits each condition in which one of these bundles could leave a unit.
  virtual void for_each_condition(const Shortlisted& own, std::size_t unit,
                                  const Condition& present, ConditionVisitor visit) const = 0;

  /// The gain of one of these bundles, once a comrade has carried out one of its own.
  [[nodiscard]] virtual float gain_after(const Shortlisted& own, const Shortlist& comrade,
                                         const Shortlisted& theirs) const = 0;

  /// From the highest gain down. Of equals, the one that was found first comes first.
  [[nodiscard]] WITS_INLINE std::span<const Shortlisted> bundles() const {
    return {kept_.data(), count_};
  }

protected:
  /// The least gain that a bundle must beat to be kept.
  [[nodiscard]] WITS_INLINE float gain_to_beat() const {
    return count_ < shortlist_size ? -infinity : kept_[count_ - 1].gain;
  }

  WITS_INLINE void keep(const Shortlisted& found) {
    std::size_t index = count_ < shortlist_size ? count_++ : count_ - 1;
    for (; index > 0 && found.gain > kept_[index - 1].gain; --index) {
      kept_[index] = kept_[index - 1];
    }
    kept_[index] = found;
  }

private:
  std::array<Shortlisted, shortlist_size> kept_;
  std::size_t count_ = 0;
};

template <class Search>
class ShortlistOf final : public Shortlist {
  using AnyTurn = typename Search::Table::AnyTurn;

public:
  /// It takes over a search that is set up.
  explicit ShortlistOf(Search* search) : search_{*search} {
    const float waiting = search_.waiting_score();
    waiting_ = is_finite(waiting) ? waiting : 0;
    if (waiting > -infinity) {
      keep(describe(BundleIndex::of(0, search_.table.positions.start_index), waiting));
    }
    for (std::size_t pair = 0; pair < search_.table.bounds.size; ++pair) {
      list_places_for(pair);
    }
  }
  ShortlistOf(const ShortlistOf&) = delete;
  ShortlistOf& operator=(const ShortlistOf&) = delete;
  ~ShortlistOf() override { search_.~Search(); }

  void for_each_condition(const Shortlisted& own, std::size_t unit, const Condition& present,
                          ConditionVisitor visit) const override {
    const auto& table = search_.table;
    const SkillTarget* const step = table.pairs + own.index.pair;
    detail::for_each_condition(table.turn, {&step, unit < table.turn.bodies.size() ? 1U : 0U},
                               table.positions.standpoint(own.index.position), unit, 1, present,
                               visit);
  }

  [[nodiscard]] float gain_after(const Shortlisted& own, const Shortlist& comrade,
                                 const Shortlisted& theirs) const override {
    const LaterWorth worth = worth_of(own.index, &comrade, &theirs);
    const float target = search_.table.pairs[own.index.pair].target_value;
    return own.gain + search_.table.blends.of(own.bundle.moves, true)
                          .score(0.F, (worth.share - 1) * target, worth.action - own.action);
  }

private:
  /// With no comrade, the units are as they are now.
  LaterWorth worth_of(BundleIndex index, const Shortlist* comrade,
                      const Shortlisted* theirs) const {
    const auto conditions = [&]<class Visit>(std::size_t unit, const Condition& present,
                                             const Visit& visit) {
      if (comrade == nullptr) {
        visit(1, present);
        return;
      }
      comrade->for_each_condition(
          *theirs, unit, present,
          {&visit, [](const void* visitor, float chance, const Condition& left) {
             (*static_cast<const Visit*>(visitor))(chance, left);
           }});
    };
    NoTracer silent;
    const auto& table = search_.table;
    return detail::later_worth(table.turn, search_.evaluator(), table.pairs[index.pair],
                               table.positions.standpoint(index.position), conditions,
                               OutcomeTracer<NoTracer>{silent});
  }

  Shortlisted describe(BundleIndex index, float score) const {
    const auto& table = search_.table;
    const SkillTarget& pair = table.pairs[index.pair];
    Shortlisted found{
        table.bundle(pair, index.position, score), index, score - waiting_, 0, 0, radius()};
    if (pair.acts()) {
      found.action = worth_of(index, nullptr, nullptr).action;
      detail::for_each_victim(
          table.turn, pair, table.positions.standpoint(index.position),
          [&](std::size_t unit) { found.touched |= std::uint64_t{1} << unit % 64; });
    }
    return found;
  }

  [[nodiscard]] float radius() const {
    const auto& turn = search_.table.turn;
    return Search::Rules::has.own_places ? 0 : turn.bodies[turn.actor_index].radius;
  }

  /// Keeps a pair's best place, then its best that is clear of that one, and so on.
  void list_places_for(std::size_t pair) {
    auto& table = search_.table;
    if (!table.pairs[pair].has_tile_bounds) {
      detail::bound_tiles(table, pair);
    }
    std::array<Vec2, places_for_a_pair> taken{};
    for (std::size_t count = 0; count < places_for_a_pair; ++count) {
      const Choice<BundleIndex> best = best_place(pair, {taken.data(), count});
      if (!(best.score - waiting_ > gain_to_beat())) {
        return;
      }
      keep(describe(best.option, best.score));
      taken[count] = table.positions.template position<float>(best.option.position);
    }
  }

  /// Of equals, it gives the first. Waiting is left out, as it is always listed.
  Choice<BundleIndex> best_place(std::size_t pair, std::span<const Vec2> taken) {
    auto& table = search_.table;
    Choice<BundleIndex> best{{}, -infinity};
    for (std::size_t tile = 0; tile < table.positions.tiles; ++tile) {
      const float bound = table.row(pair).values[tile];
      if (!(bound > best.score && bound - waiting_ > gain_to_beat())) {
        continue;
      }
      const TileScores found = search_.score_tile(pair, tile, larger(lowest_score, best.score));
      float best_in_tile = found.best_below;
      for_each_bit(found.contenders, [&](std::size_t lane) {
        const std::size_t position = tile * tile_size + lane;
        const Vec2 point = table.positions.template position<float>(position);
        best_in_tile = larger(best_in_tile, found.scores[lane]);
        bool is_new = found.scores[lane] > best.score &&
                      (pair > 0 || position != table.positions.start_index);
        for (const Vec2 other : taken) {
          is_new = is_new && point != other && !(distance(point, other) < 2 * radius());
        }
        if (is_new &&
            detail::game_allows(table, search_.evaluator(), table.pairs[pair], position)) {
          best = {BundleIndex::of(pair, position), found.scores[lane]};
        }
      });
      table.row(pair).values[tile] = best_in_tile;
    }
    return best;
  }

  Search& search_;
  float waiting_ = 0;
};

} // namespace wits::tactician::detail
