// Chooses a squad's next order by a branch and bound two orders deep, which can stop after any
// step.
#pragma once

#include <wits/core/candidates.hpp>
#include <wits/core/result.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/trace_details.hpp>
#include <wits/core/tracing.hpp>
#include <wits/tactician/detail/turns/shortlist.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::tactician::detail {

inline constexpr std::size_t most_members = 64;

class WITS_PER_TARGET SquadSearch {
public:
  explicit SquadSearch(std::uint64_t seed) : seed_{seed} {}
  SquadSearch(const SquadSearch&) = delete;
  SquadSearch& operator=(const SquadSearch&) = delete;
  ~SquadSearch() {
    for (Shortlist* list : std::span{lists_.data(), count_}) {
      list->~Shortlist();
    }
  }

  /// It takes the list over.
  void add(Shortlist* list, std::uint32_t member, std::uint32_t actor) {
    lists_[count_] = list;
    members_[count_] = member;
    actors_[count_++] = actor;
  }

  [[nodiscard]] std::size_t size() const { return count_; }

  /// For what a member overlooks.
  [[nodiscard]] Generator draws_for(std::size_t member) const {
    return Generator{Generator{seed_}.peek(member)};
  }

  /// Makes one member's whole list. Threads may each take a different member.
  void list(std::size_t member) {
    std::size_t steps = ~std::size_t{0};
    lists_[member]->list(steps, {actors_.data(), count_});
  }

  /// Whether it is done. A tracer is shown every order, so nothing is pruned.
  template <class Tracer = NoTracer>
  bool resume(std::size_t steps, Tracer&& tracer = {}) {
    for (; listed_ < count_; ++listed_) {
      if (!lists_[listed_]->list(steps, {actors_.data(), count_})) {
        return false;
      }
      if (!lists_[listed_]->status()) {
        return true;
      }
      note_ceiling(listed_);
    }
    // The first round takes each member's best, which gives the rest a total to beat.
    for (std::size_t quick = 0; round_ < 2 && steps > 0;) {
      if (leader_ == count_) {
        leader_ = 0;
        ++round_;
      } else if (next_ == (round_ == 0 ? (std::min<std::size_t>)(1, bundles(leader_).size())
                                       : bundles(leader_).size())) {
        ++leader_;
        next_ = 0;
      } else {
        steps -= weigh_next(tracer) || ++quick % 64 == 0 ? 1U : 0U;
      }
    }
    if (round_ == 2 && best_.total > -infinity && lists_[best_.leader]->may_err()) {
      return err(steps) && traced_pick(tracer);
    }
    return round_ == 2 && traced_pick(tracer);
  }

  /// The pick once it is done, and until then the best so far, which at first is to wait.
  [[nodiscard]] Result<Order> result() const {
    bool is_cut_short = false;
    for (const Shortlist* list : std::span{lists_.data(), count_}) {
      if (!list->status()) {
        return list->status().error();
      }
      is_cut_short = is_cut_short || list->is_cut_short();
    }
    if (count_ == 0 || (round_ == 2 && best_.total == -infinity)) {
      return nothing_to_choose;
    }
    Order order = best_.total > -infinity ? best_.orders.order : order_of(0, lists_[0]->waiting());
    order.bundle.is_cut_short = is_cut_short;
    return order;
  }

  /// Once it is done: its pick, and then the orders that gain most. The first half of the room is
  /// for those of another member or skill, and in the rest another target is enough.
  [[nodiscard]] Result<std::span<Order>> candidates(std::span<Order> room) const {
    const Result<Order> own = result();
    if (!own) {
      return own.error();
    }
    room[0] = *own;
    std::size_t count = 1;
    for (const bool tells_targets : {false, true}) {
      const auto is_alike = [=](const Order& one, const Order& other) {
        return one.member == other.member && one.bundle.skill == other.bundle.skill &&
               (!tells_targets || one.bundle.target == other.bundle.target);
      };
      const std::span<const Order> earlier = room.first(count);
      const std::size_t end = tells_targets ? room.size() : room.size() / 2 + 1;
      kit::CandidateList list{room.subspan(count, end - count), is_alike};
      for (std::size_t member = 0; member < count_; ++member) {
        for (const Shortlisted& listed : bundles(member)) {
          const Order order = order_of(member, listed.bundle);
          if (std::none_of(earlier.begin(), earlier.end(),
                           [&](const Order& other) { return is_alike(order, other); })) {
            list.offer(order, listed.gain);
          }
        }
      }
      count += list.picks().size();
    }
    return room.first(count);
  }

private:
  struct Weighed {
    TracedOrder orders{};
    std::size_t leader = 0;
    std::size_t index = 0;
    float gain = 0;
    float follow_up = 0;
    float loss = 0;
    float total = -infinity;

    [[nodiscard]] TracedOrder traced() const {
      return {orders.order, orders.is_followed, orders.next, gain, follow_up};
    }
  };

  struct Added {
    std::uint64_t key;
    float most;
  };

  [[nodiscard]] std::span<const Shortlisted> bundles(std::size_t member) const {
    return lists_[member]->bundles();
  }
  [[nodiscard]] Order order_of(std::size_t member, const Bundle& bundle) const {
    return {members_[member], actors_[member], bundle};
  }

  void note_ceiling(std::size_t member) {
    const float ceiling = lists_[member]->ceiling.given(infinity);
    second_ceiling_ = larger(second_ceiling_, smaller(top_ceiling_, ceiling));
    top_ceiling_ = larger(top_ceiling_, ceiling);
  }

  /// Of equal totals it takes the order with the greater gain of its own, and then the first.
  /// It gives false if the order could be passed over at once.
  template <class Tracer>
  bool weigh_next([[maybe_unused]] Tracer& tracer) {
    const std::size_t index = next_++;
    if (Tracing<Tracer> ? round_ == 0 : round_ == 1 && index == 0) {
      return false;
    }
    const float gain = bundles(leader_)[index].gain;
    const float rounding = 1e-5F * (absolute(best_.total) + absolute(gain)) + 1e-30F;
    const float needed =
        Tracing<Tracer> ? -infinity : larger(-infinity, best_.total - gain - rounding);
    if (larger(0, lists_[leader_]->ceiling.given(infinity) == top_ceiling_
                      ? second_ceiling_
                      : top_ceiling_) < needed) {
      return false;
    }
    const Weighed weighed = weigh(leader_, index, needed);
    if constexpr (Tracing<Tracer>) {
      tracer.option(weighed.traced());
      kit::trace_term(tracer, {"Gain", weighed.gain, 1, weighed.gain});
      kit::trace_term(tracer, {"FollowUp", weighed.follow_up, 1, weighed.follow_up});
      kit::trace_term(tracer, {"PlaceTaken", weighed.loss, -1, -weighed.loss});
      kit::trace_tie_break(tracer, "Gain", weighed.gain, 1);
      tracer.scored(weighed.total);
    }
    const bool wins_tie =
        weighed.gain > best_.gain || (weighed.gain == best_.gain && leader_ < best_.leader);
    if (weighed.total > best_.total || (weighed.total == best_.total && wins_tie)) {
      best_ = weighed;
    }
    return true;
  }

  /// The total is the order's gain, plus that of the best order to follow it, less the most that
  /// any third member loses by the place that it takes. It is exact if the follow-up is `needed`.
  Weighed weigh(std::size_t leader, std::size_t index, float needed) {
    const Shortlisted& first = bundles(leader)[index];
    Change change = lists_[leader]->foresee(first);
    constexpr std::size_t few =
        4; // For these, one victim's follow-ups are quicker to rate outright.
    if ((count_ > few || change.units.size() > 1) && needed > -infinity) {
      change.most_added = 1e-5F * (absolute(first.gain) + absolute(needed)) +
                          (change.moves ? most_added({change.leader, {}, 0}) : 0);
      for (const Change::Unit& unit : change.units) {
        change.most_added += most_added(unit);
      }
    }
    Weighed weighed{{order_of(leader, first.bundle)}, leader, index, first.gain, 0, 0, first.gain};
    std::array<float, 2> losses{-1, 0}; // The two greatest, found when they are first needed.
    for (std::size_t comrade = 0; comrade < count_; ++comrade) {
      if (comrade == leader || !(lists_[comrade]->ceiling.given(change.most_added) > needed)) {
        continue;
      }
      const FollowUp next = lists_[comrade]->follow(change, needed);
      if (next.gain > -infinity) {
        losses = losses[0] < 0 ? greatest_losses(leader, first) : losses;
        const float loss = losses[loss_of(comrade, first) == losses[0] ? 1 : 0];
        const float total = first.gain + next.gain - loss;
        if (!weighed.orders.is_followed || total > weighed.total) {
          weighed.orders = {weighed.orders.order, true, order_of(comrade, next.bundle)};
          weighed.follow_up = next.gain;
          weighed.loss = loss;
          weighed.total = total;
          needed =
              larger(needed, next.gain - loss - 1e-5F * (absolute(next.gain) + absolute(total)));
        }
      }
    }
    return weighed;
  }

  /// Many orders change a unit alike, so the answers are kept by the change's hash.
  float most_added(const Change::Unit& changed) {
    Added& kept = added_[static_cast<std::size_t>(changed.key >> 40U) % added_.size()];
    if (std::exchange(kept.key, changed.key) != changed.key) {
      kept.most = 0;
      for (Shortlist* list : std::span{lists_.data(), count_}) {
        kept.most = larger(kept.most, list->most_added(changed));
      }
    }
    return kept.most;
  }

  /// What a member loses because an order's place is taken.
  [[nodiscard]] float loss_of(std::size_t member, const Shortlisted& first) const {
    for (const Shortlisted& next : bundles(member)) {
      if (!next.is_blocked_by(first)) {
        return larger(0, bundles(member)[0].gain - next.gain);
      }
    }
    return 0;
  }

  [[nodiscard]] std::array<float, 2> greatest_losses(std::size_t leader,
                                                     const Shortlisted& first) const {
    std::array<float, 2> losses{};
    for (std::size_t member = 0; member < count_; ++member) {
      const float loss = member != leader ? loss_of(member, first) : 0;
      losses = {larger(losses[0], loss), larger(losses[1], smaller(losses[0], loss))};
    }
    return losses;
  }

  /// The member with the best order picks among its own. Each has the best one's score, less what
  /// its total falls short by.
  bool err(std::size_t& steps) {
    const std::size_t count = bundles(best_.leader).size();
    for (; next_ < count && steps > 0; ++next_, --steps) {
      const float total = weigh(best_.leader, next_, -infinity).total;
      scores_[next_] =
          best_.orders.order.bundle.score - (total == best_.total ? 0 : best_.total - total);
    }
    if (next_ == count) {
      best_ = weigh(best_.leader, lists_[best_.leader]->pick({scores_.data(), count}, seed_),
                    -infinity);
    }
    return next_ == count;
  }

  bool traced_pick(auto& tracer) const {
    if (best_.total > -infinity) {
      kit::note(tracer, lists_[best_.leader]->may_err() ? kit::PickRule::unknown
                                                        : kit::PickRule::first_best);
      kit::trace_pick(tracer, best_.traced(), best_.total);
    }
    return true;
  }

  std::array<Shortlist*, most_members> lists_;
  std::array<std::uint32_t, most_members> members_;
  std::array<std::uint32_t, most_members> actors_;
  std::array<float, shortlist_size> scores_;
  std::array<Added, 512> added_{};
  std::size_t count_ = 0;
  std::uint64_t seed_;

  std::size_t listed_ = 0;
  std::size_t round_ = 0;
  std::size_t leader_ = 0;
  std::size_t next_ = 0;
  float top_ceiling_ = -infinity;
  float second_ceiling_ = -infinity;
  Weighed best_;
};

} // namespace wits::tactician::detail
