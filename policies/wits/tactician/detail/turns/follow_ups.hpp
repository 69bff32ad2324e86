// Rates a member's bundles again after a comrade's order, where that order changes them.
#pragma once

#include <wits/tactician/detail/scoring/ceilings.hpp>
#include <wits/tactician/detail/turns/listed_blows.hpp>
#include <wits/tactician/detail/turns/openings.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace wits::tactician::detail {

template <class Search>
class FollowUps {
  using Table = typename Search::Table;
  using Rules = typename Table::Rules;
  using Evaluator = std::remove_cvref_t<decltype(std::declval<Search&>().evaluator())>;
  using Opened = Openings<Table, Evaluator>;
  using Blows = std::span<typename ListedBlows<Table, Evaluator>::Entry* const>;

public:
  template <class Memory>
  constexpr FollowUps(Memory& memory, const Capacity& sizes)
      : blows_{memory, sizes}, openings_{memory, sizes},
        skills_{memory.template take<SkillCeilings>(sizes.skills)} {}

  void open(Search& search, std::span<const std::uint32_t> actors) {
    search_ = &search;
    actors_ = actors;
    footprint_ = Footprint::of(search.table.turn, search.table.turn.actor_index);
    waiting_ = is_finite(search.waiting) ? search.waiting : 0;
    blows_.open(search.table, search.evaluator());
    std::fill(skills_.begin(), skills_.end(), SkillCeilings{});
  }

  Shortlisted describe(std::size_t index, const Choice<BundleIndex>& found) {
    const Table& table = search_->table;
    const SkillTarget& pair = table.pairs[found.option.pair];
    Shortlisted listed =
        unrated(pair, table.bundle(pair, found.option.position, found.score), found.option);
    listed.ceiling = listed.gain;
    blows_of_[index] = {};
    if (pair.acts()) {
      const auto from = table.positions.standpoint(found.option.position);
      float most = listed.is_area ? ceilings_of(pair).on_a_comrade : 0;
      most_on_a_comrade_ = larger(most_on_a_comrade_, most);
      detail::for_each_victim(table.turn, pair, from, [&](std::size_t unit) {
        listed.touched |= bit_of(unit);
        blows_.add(pair, found.option.position, unit);
        most += detail::ceiling_from(search_->evaluator(), table.turn, pair.skill, unit, from);
      });
      blows_of_[index] = blows_.take();
      const std::optional<StepWorth> sum = blows_.sum(blows_of_[index]);
      listed.action = (sum ? *sum : worth_of(pair, found.option.position, Change{})).action;
      float lost = 0;
      for (const auto* blow : blows_of_[index]) {
        lost -= smaller(0, blow->now.action);
      }
      most_lost_ = larger(most_lost_, lost);
      touched_ |= listed.touched;
      const CategoryBlend& blend = table.blends.of(listed.bundle.moves, true);
      const float spared = larger(0, -pair.target_value); // It counts less as its share falls.
      listed.unchanged = listed.gain + blend.bound(0.F, spared, 0.F);
      listed.ceiling = smaller(
          infinity, listed.gain + larger(0, blend.bound(0.F, spared, most - listed.action)));
    }
    return listed;
  }

  float most_added(const Change::Unit& changed) {
    const Table& table = search_->table;
    float most = changed.branches.empty() ? most_on_a_comrade_ : 0;
    if ((touched_ & bit_of(changed.index)) != 0 && changed.index < table.turn.bodies.size()) {
      const bool may_fall = changed.index == table.turn.actor_index && changed.felled > 0;
      most += blows_.is_whole ? blows_.most_added(changed) + (may_fall ? most_lost_ : 0) : infinity;
    }
    constexpr float room_for_rounding = 1.0001F;
    return room_for_rounding * larger(table.blends.act.bound(0.F, 0, most),
                                      table.blends.move_and_act.bound(0.F, 0, most));
  }

  /// Gives a bound on any follow-up, once the list is made.
  Shortlist::Ceiling bound(std::span<const Shortlisted> listed) {
    listed_ = listed;
    const Table& table = search_->table;
    const float movement = table.best_movement;
    for (const SkillTarget& pair : std::span{table.pairs, table.bounds.size}) {
      const bool may_open = pair.is_blockable || (!Rules::own_places && table.turn.move_radius > 0);
      const bool follows_comrade = Rules::has_map && is_at_comrade(pair);
      has_blockable_ = has_blockable_ || pair.is_blockable;
      if (may_open || follows_comrade) {
        const float target = larger(0, pair.target_value);
        const float action = most_of(pair);
        const float most =
            larger(table.blends.of(true, pair.acts()).bound(movement, target, action),
                   table.blends.of(false, pair.acts()).bound(movement, target, action)) -
            waiting_;
        most_opened_ = may_open ? larger(most_opened_, most) : most_opened_;
        most_at_comrade_ = follows_comrade ? larger(most_at_comrade_, most) : most_at_comrade_;
      }
    }
    Shortlist::Ceiling ceiling{.unlisted = larger(most_opened_, most_at_comrade_)};
    for (const Shortlisted& one : listed) {
      ceiling.listed = larger(ceiling.listed, one.ceiling);
      ceiling.unchanged = larger(ceiling.unchanged, one.unchanged);
    }
    return ceiling;
  }

  FollowUp best_after(const Change& change, float floor) {
    Table& table = search_->table;
    FollowUp best{floor};
    const bool knows_leader =
        change.leader < table.turn.bodies.size() && table.turn.bodies[change.leader].is_seen;
    change_ = &change;
    leader_moves_ = knows_leader && change.moves;
    if (leader_moves_) {
      leader_start_ = table.turn.bodies[change.leader].position;
    }
    with_leader_moved([&] {
      blows_.with(change, [&] { offer_listed(best); });
      if constexpr (Rules::has_map) {
        if (leader_moves_ && most_at_comrade_ > best.gain) {
          offer_at_leader(best);
        }
      }
    });
    if constexpr (Opened::has_any) {
      if (most_opened_ > best.gain) {
        offer_opened(best);
      }
    }
    best.gain = best.gain > floor ? best.gain : -infinity;
    return best;
  }

private:
  /// Of an area skill, from any place and after any order.
  struct SkillCeilings {
    bool is_known = false;
    float on_a_comrade = 0;
    float on_all = 0;
  };

  WITS_INLINE static bool is_at(const SkillTarget& pair, std::size_t unit) {
    return pair.target == unit && pair.aim_point == Bundle::none;
  }

  [[nodiscard]] bool is_at_comrade(const SkillTarget& pair) const {
    return !pair.at_self && search_->table.turn.bodies[pair.target].is_ally &&
           std::any_of(actors_.begin(), actors_.end(),
                       [&](std::size_t unit) { return is_at(pair, unit); });
  }

  [[nodiscard]] float anywhere(const SkillTarget& pair, std::size_t unit) const {
    const Table& table = search_->table;
    return detail::ceiling_anywhere(search_->evaluator(), table.turn, pair.skill, unit,
                                    table.positions.standpoint(table.positions.start_index));
  }

  const SkillCeilings& ceilings_of(const SkillTarget& pair) {
    SkillCeilings& most = skills_[pair.skill];
    if (!std::exchange(most.is_known, true)) {
      const auto bodies = search_->table.turn.bodies;
      for (std::size_t unit = 0; unit < bodies.size(); ++unit) {
        const float one = bodies[unit].is_seen ? anywhere(pair, unit) : 0;
        most.on_all += one;
        if (bodies[unit].is_ally && std::count(actors_.begin(), actors_.end(), unit) > 0) {
          most.on_a_comrade = larger(most.on_a_comrade, one);
        }
      }
    }
    return most;
  }

  float most_of(const SkillTarget& pair) {
    if (!pair.acts()) {
      return 0;
    }
    return detail::is_area(search_->table.turn, pair) ? ceilings_of(pair).on_all
                                                      : anywhere(pair, pair.target);
  }

  template <class Conditions>
  [[nodiscard]] WITS_INLINE StepWorth worth_of(const SkillTarget& pair, std::size_t position,
                                               const Conditions& conditions) const {
    NoTracer silent;
    const Table& table = search_->table;
    return detail::later_worth(table.turn, search_->evaluator(), pair,
                               table.positions.standpoint(position), conditions,
                               OutcomeTracer<NoTracer>{silent});
  }

  /// All that does not depend on its victims.
  [[nodiscard]] Shortlisted unrated(const SkillTarget& pair, const Bundle& bundle,
                                    BundleIndex index) const {
    const auto& turn = search_->table.turn;
    return {bundle,
            index,
            bundle.score - waiting_,
            bundle.score - waiting_,
            infinity,
            0,
            footprint_,
            pair.acts() ? bit_of(turn.actor_index) : 0,
            pair.acts() && detail::is_area(turn, pair)};
  }

  /// A bundle that was not listed has no second move, and is always rated again.
  [[nodiscard]] Shortlisted unlisted(SkillTarget pair, const Choice<BundleIndex>& found) const {
    pair.may_move_on = false;
    Shortlisted made = unrated(
        pair, search_->table.bundle(pair, found.option.position, found.score), found.option);
    made.action = pair.acts() ? worth_of(pair, found.option.position, Change{}).action : 0;
    made.touched = pair.acts() ? ~std::uint64_t{0} : 0;
    return made;
  }

  void with_leader_moved(const auto& use) {
    Table& table = search_->table;
    const auto stand = [&](Vec2 position, std::size_t moved) {
      if (leader_moves_) {
        table.positions.occupancy.body(change_->leader).position = position;
        table.turn.memos.moved = moved;
        table.turn.memos.moved_to = change_->end;
      }
    };
    stand(change_->order->end(), change_->leader);
    use();
    stand(leader_start_, Opened::none);
  }

  [[nodiscard]] WITS_INLINE bool is_screened(const SkillTarget& pair, std::size_t position) const {
    return pair.is_blockable &&
           has_position(search_->table.positions.screened_from(position / block_size, pair),
                        position);
  }

  void offer_listed(FollowUp& best) {
    for (std::size_t index = 0; index < listed_.size(); ++index) {
      const Shortlisted& next = listed_[index];
      const SkillTarget& pair = search_->table.pairs[next.index.pair];
      if (smaller(next.ceiling, next.unchanged + change_->most_added) > best.gain &&
          !(leader_moves_ && is_at(pair, change_->leader))) {
        offer(pair, next, blows_of_[index], {}, best);
      }
    }
  }

  /// The leader must have been moved. `felled` are the units that must fall for it to be legal.
  void offer(const SkillTarget& pair, const Shortlisted& next, Blows blows, const Gone& felled,
             FollowUp& best) {
    Table& table = search_->table;
    const std::size_t position = next.index.position;
    if (next.is_blocked_by(*change_->order) ||
        (Rules::Reach::may_be_blocked && leader_moves_ &&
         Opened::without(table, felled, [&] { return is_screened(pair, position); }))) {
      return;
    }
    float gain = next.gain;
    const bool has_other_victims =
        next.is_area && leader_moves_ &&
        (blows.empty() || !blows_.is_whole ||
         std::any_of(blows.begin(), blows.end(),
                     [&](const auto* blow) { return blow->unit == change_->leader; }) !=
             detail::touches(table.turn, pair, table.positions.standpoint(position),
                             change_->leader));
    if (has_other_victims || (next.touched & change_->touched) != 0) {
      const auto sum = has_other_victims || blows.empty() ? std::nullopt : blows_.sum(blows);
      const StepWorth worth = sum ? *sum : worth_of(pair, position, *change_);
      gain += table.blends.of(next.bundle.moves, true)
                  .score(0.F, (worth.share - 1) * pair.target_value, worth.action - next.action);
    }
    for (const Change::Unit& unit :
         felled.count > 0 ? change_->units : std::span<const Change::Unit>{}) {
      gain *= is_in_the_way(unit.index, pair, next, felled) ? unit.felled : 1;
    }
    best = gain > best.gain ? FollowUp{gain, next.bundle} : best;
  }

  [[nodiscard]] bool is_in_the_way(std::size_t unit, const SkillTarget& pair,
                                   const Shortlisted& next, const Gone& felled) const {
    Gone others;
    for (const std::size_t other : felled.list()) {
      if (other != unit) {
        others.add(other);
      }
    }
    if (others.count == felled.count) {
      return false;
    }
    const Body& body = search_->table.turn.bodies[unit];
    return (!Rules::own_places &&
            next.is_blocked_by(body.position, Footprint::of(search_->table.turn, unit))) ||
           Opened::without(search_->table, others,
                           [&] { return is_screened(pair, next.index.position); });
  }

  void offer_at_leader(FollowUp& best) {
    Table& table = search_->table;
    for (std::size_t index = 1; index < table.bounds.size; ++index) {
      if (is_at(table.pairs[index], change_->leader)) {
        SkillTarget pair = table.pairs[index];
        pair.aim = change_->order->end();
        const auto open_in = [&](std::size_t block) {
          using Real = typename Table::Width::Real;
          const BlockMask taken = table.positions.where(block, [&](const Point<Real>& point) {
            return footprint_.overlaps(change_->order->footprint, point - pair.aim);
          });
          return table.positions.open_positions(block) & ~taken &
                 ~(pair.is_blockable ? table.positions.screened_from(block, pair) : 0);
        };
        const float most = detail::is_area(table.turn, pair) ? most_of(pair) : pair.others;
        const auto found =
            Opened::best_among(table, search_->evaluator(), pair, most, -infinity, open_in);
        if (found.option != Opened::none) {
          offer(pair, unlisted(pair, {BundleIndex::of(index, found.option), found.score}), {}, {},
                best);
        }
      }
    }
  }

  void offer_opened(FollowUp& best) {
    Table& table = search_->table;
    const auto matters = [&](std::size_t unit) {
      if (unit >= table.turn.bodies.size() || unit == table.turn.actor_index) {
        return false;
      }
      const Body& body = table.turn.bodies[unit];
      return body.is_alive &&
             (has_blockable_ || within(body.position, table.turn.start,
                                       table.turn.move_radius + footprint_.radius + body.radius));
    };
    Gone felled;
    for (const Change::Unit& unit : change_->units) {
      if (unit.felled > 0 && unit.index != change_->leader && matters(unit.index) &&
          felled.count < 3) {
        felled.add(unit.index);
      }
    }
    Gone gone = felled;
    if (leader_moves_ && matters(change_->leader)) {
      gone.add(change_->leader);
    }
    if (gone.count == 0) {
      return;
    }
    const auto best_listed = [&](std::size_t pair) {
      const auto found = std::find_if(listed_.begin(), listed_.end(), [&](const Shortlisted& one) {
        return one.index.pair == pair;
      });
      return found != listed_.end() ? found->bundle.score : -infinity;
    };
    for (const Choice<BundleIndex>& found :
         openings_.opened_by(table, search_->evaluator(), gone, best_listed)) {
      if (found.score > -infinity) {
        const SkillTarget& pair = table.pairs[found.option.pair];
        const Shortlisted next = unlisted(pair, found);
        with_leader_moved([&] { offer(pair, next, {}, felled, best); });
      }
    }
  }

  ListedBlows<Table, Evaluator> blows_;
  std::array<Blows, shortlist_size> blows_of_{};
  Opened openings_;
  std::span<SkillCeilings> skills_;
  Search* search_ = nullptr;
  std::span<const std::uint32_t> actors_;
  std::span<const Shortlisted> listed_;
  Footprint footprint_;
  float waiting_ = 0;
  float most_on_a_comrade_ = 0; ///< That a listed area gains if one steps into it.
  float most_lost_ = 0;         ///< On the victims of one listed bundle.
  float most_opened_ = -infinity;
  float most_at_comrade_ = -infinity;
  std::uint64_t touched_ = 0;
  bool has_blockable_ = false;

  // Of the order that is being followed.
  const Change* change_ = nullptr;
  bool leader_moves_ = false;
  Vec2 leader_start_{};
};

} // namespace wits::tactician::detail
