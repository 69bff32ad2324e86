// Chooses a squad's next order by looking two orders ahead.
#pragma once

#include <wits/core/result.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/tracing.hpp>
#include <wits/tactician/detail/turns/shortlist.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::tactician::detail {

inline constexpr std::size_t most_members = 64;

struct ListedMember {
  Shortlist* shortlist;
  std::uint32_t member;
  std::uint32_t actor;

  [[nodiscard]] WITS_INLINE Order order(const Shortlisted& listed) const {
    return {member, actor, listed.bundle};
  }
};

/// The best gain of a comrade once a bundle is carried out, and what it loses to that bundle's
/// place alone.
struct Reply {
  const Shortlisted* best = nullptr;
  float gain = 0;
  float loss = 0;
};

WITS_PER_TARGET inline Reply reply_to(const Shortlist& leader, const Shortlisted& first,
                                      const Shortlist& comrade) {
  Reply reply{nullptr, -infinity, 0};
  bool has_place = false;
  for (const Shortlisted& next : comrade.bundles()) {
    if (next.is_blocked_by(first)) {
      continue;
    }
    if (!std::exchange(has_place, true)) {
      reply.loss = larger(0, comrade.bundles()[0].gain - next.gain);
    }
    const float gain =
        (next.touched & first.touched) != 0 ? comrade.gain_after(next, leader, first) : next.gain;
    if (gain > reply.gain) {
      reply.best = &next;
      reply.gain = gain;
    }
  }
  reply.gain = reply.best != nullptr ? reply.gain : 0;
  return reply;
}

struct WeighedOrder {
  TracedOrder orders;
  float gain = 0;
  float follow_up = 0;
  float loss = 0;
  float total = -infinity;
};

/// The total is the order's gain, plus that of the best order to follow it, less the most that any
/// third member loses by the place that it takes.
WITS_PER_TARGET inline WeighedOrder weigh(std::span<const ListedMember> squad,
                                          const ListedMember& leader, const Shortlisted& first) {
  std::array<Reply, most_members> replies{};
  std::array<float, 2> losses{}; // The two greatest.
  for (std::size_t index = 0; index < squad.size(); ++index) {
    if (&squad[index] != &leader) {
      replies[index] = reply_to(*leader.shortlist, first, *squad[index].shortlist);
      const float loss = replies[index].loss;
      losses = {larger(losses[0], loss), larger(losses[1], smaller(losses[0], loss))};
    }
  }
  WeighedOrder weighed{{leader.order(first)}, first.gain, 0, 0, first.gain};
  for (std::size_t index = 0; index < squad.size(); ++index) {
    const Reply& reply = replies[index];
    const float loss = losses[reply.loss == losses[0] ? 1 : 0];
    const float total = first.gain + reply.gain - loss;
    if (reply.best != nullptr && (!weighed.orders.is_followed || total > weighed.total)) {
      weighed = {{leader.order(first), true, squad[index].order(*reply.best)},
                 first.gain,
                 reply.gain,
                 loss,
                 total};
    }
  }
  return weighed;
}

/// Of equal totals it takes the order with the greater gain of its own, and then the first.
template <class Tracer>
WITS_PER_TARGET Result<Order> best_order(std::span<const ListedMember> squad,
                                         [[maybe_unused]] Tracer& tracer) {
  WeighedOrder best;
  for (const ListedMember& leader : squad) {
    for (const Shortlisted& first : leader.shortlist->bundles()) {
      const WeighedOrder weighed = detail::weigh(squad, leader, first);
      if constexpr (Tracing<Tracer>) {
        tracer.option(weighed.orders);
        kit::trace_term(tracer, {"Gain", weighed.gain, 1, weighed.gain});
        kit::trace_term(tracer, {"FollowUp", weighed.follow_up, 1, weighed.follow_up});
        kit::trace_term(tracer, {"PlaceTaken", weighed.loss, -1, -weighed.loss});
        tracer.scored(weighed.total);
      }
      if (weighed.total > best.total || (weighed.total == best.total && weighed.gain > best.gain)) {
        best = weighed;
      }
    }
  }
  if (best.total == -infinity) {
    return nothing_to_choose;
  }
  kit::trace_pick(tracer, best.orders, best.total);
  return best.orders.order;
}

} // namespace wits::tactician::detail
