// One search from the actor, shared by all that its actions intend.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/result.hpp>
#include <wits/core/set.hpp>
#include <wits/planner/detail/candidate.hpp>
#include <wits/planner/detail/plan_ranker.hpp>
#include <wits/planner/roles.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <utility>

namespace wits::planner::detail {

/// Each cell, the nearest first, is tried for each intent that could end so near. An intent closes
/// when a cell serves it or when it can no longer win, and the search stops with the last one.
template <class Situation, class Ranker>
class IntentSearch {
public:
  IntentSearch(const Situation& situation, Ranker& ranker)
      : situation_{situation}, ranker_{ranker} {}

  /// Asks each action for its intents, and keeps them in `room`.
  Status collect(std::span<PendingIntent> room) {
    Status status;
    detail::for_each_action(
        ranker_.actions(), [&]<class Listed>(const Listed& listed, unsigned place) {
          const std::size_t first = open_count_;
          bool intends = false;
          const auto want = [&](const Intent& intent) {
            intends = true;
            const PendingIntent pending{intent, ranker_.weight_of(listed, intent),
                                        situation_.least_cost(intent.gap), open_count_};
            if (const Status valid = validate(intent); !valid) {
              status = valid;
            } else if (!(pending.weight > 0)) {
              ranker_.veto(plan_for<Listed>(place, pending, start_),
                           pending.weight == 0 ? "its weight is 0" : "its weight is NaN");
            } else if (open_count_ == room.size()) {
              status = Error{Problem::over_limit, "the actions have more intents than the limit",
                             static_cast<int>(room.size())};
            } else {
              room[open_count_++] = pending;
            }
          };
          const bool exhausted = (situation_.budget().exhausted >> place & 1U) != 0;
          if (!exhausted) {
            listed.template part<0>().intend(situation_, want);
          }
          if (!intends) {
            ranker_.veto(plan_for<Listed>(place, {}, start_),
                         exhausted ? "it is free, and was done this turn" : "it has nothing to do");
          }
          groups_[place].open = room.subspan(first, open_count_ - first);
        });
    return status;
  }

  void run(auto& search) {
    bool stuck = false;
    for (int seen = 0; open_count_ > 0 && !stuck; ++seen) {
      const Waypoint* here = search.next();
      if (here == nullptr) {
        break;
      }
      // The cell after the start is the cheapest step of all.
      stuck = seen == 1 && here->cost > situation_.budget().action_points;
      if (!stuck) {
        visit(*here);
      }
    }
    detail::for_each_action(
        ranker_.actions(), [&]<class Listed>(const Listed& /*listed*/, unsigned place) {
          for (const PendingIntent& pending : groups_[place].open) {
            if (pending.fallback != nullptr && !stuck) {
              offer<Listed>(place, pending, *pending.fallback, {pending.fallback->cell});
            } else {
              ranker_.veto(plan_for<Listed>(place, pending, start_),
                           stuck ? "cannot pay for the first step" : "no path leads there");
            }
          }
        });
  }

private:
  /// An action's pending intents. The search has come far enough to serve the first `active`.
  struct Group {
    std::span<PendingIntent> open;
    std::size_t active = 0;
    float next_activation = 0;
  };

  void visit(const Waypoint& here) {
    const bool incumbent_changed = std::exchange(offered_, false);
    detail::for_each_action(ranker_.actions(),
                            [&]<class Listed>(const Listed& listed, unsigned place) {
                              Group& group = groups_[place];
                              if (incumbent_changed || here.cost >= group.next_activation) {
                                activate<Listed>(group, place, here.cost);
                              }
                              for (std::size_t index = group.active; index-- > 0;) {
                                if (closes(listed, place, group.open[index], here)) {
                                  group.open[index] = group.open[--group.active];
                                  close(group, group.active);
                                }
                              }
                            });
  }

  template <class Listed>
  void activate(Group& group, unsigned place, float walked) {
    group.next_activation = infinity;
    for (std::size_t index = group.active; index < group.open.size();) {
      PendingIntent& pending = group.open[index];
      if (pending.least_walk <= walked) {
        std::swap(pending, group.open[group.active++]);
      } else if (ranker_.cannot_win(plan_for<Listed>(place, pending, {{}, pending.least_walk}),
                                    pending.order)) {
        close(group, index);
        continue;
      } else {
        group.next_activation = smaller(group.next_activation, pending.least_walk);
      }
      ++index;
    }
  }

  void close(Group& group, std::size_t index) {
    group.open[index] = group.open.back();
    group.open = group.open.first(group.open.size() - 1);
    --open_count_;
  }

  template <class Listed>
  WITS_INLINE bool closes(const Listed& listed, unsigned place, PendingIntent& pending,
                          const Waypoint& here) {
    const auto& action = listed.template part<0>();
    const Waypoint* cheapest_end = &here;
    if constexpr (requires { action.fallback(situation_, here.cell); }) {
      if (const float rating = action.fallback(situation_, here.cell); rating > pending.rating) {
        pending.rating = rating;
        pending.fallback = &here;
      }
      cheapest_end = pending.fallback != nullptr ? pending.fallback : &here;
    }
    if (ranker_.cannot_win(plan_for<Listed>(place, pending, *cheapest_end), pending.order)) {
      return true;
    }
    const auto mark = action.from(situation_, pending.intent, here.cell);
    if (mark) {
      offer<Listed>(place, pending, here, *mark);
    }
    return mark.has_value();
  }

  template <class Listed>
  void offer(unsigned place, const PendingIntent& pending, const Waypoint& end, Mark mark) {
    constexpr bool uses = !OnlyWalks<SubjectOf<Listed>>;
    Plan plan = plan_for<Listed>(place, pending, end);
    plan.aim = mark.cell;
    plan.target = mark.unit;
    if (uses || end.previous != nullptr) {
      offered_ = true;
      ranker_.consider({plan, pending.intent, &end, uses, pending.order});
    } else {
      ranker_.veto(plan, "it is already there");
    }
  }

  const Situation& situation_;
  Ranker& ranker_;
  Waypoint start_{situation_.self().cell};
  std::array<Group, Ranker::Actions::PartList::size> groups_;
  unsigned open_count_ = 0;
  bool offered_ = false; ///< Since the last cell.
};

} // namespace wits::planner::detail
