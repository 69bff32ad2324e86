// One search from the actor, shared by all that its actions intend.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/result.hpp>
#include <wits/core/set.hpp>
#include <wits/planner/detail/judge.hpp>
#include <wits/planner/detail/offer.hpp>
#include <wits/planner/roles.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <utility>

namespace wits::planner::detail {

/// Each cell, the nearest first, is shown to every quest that could end so near. A quest closes
/// when a cell serves it or when it can no longer win, and the search stops with the last one.
template <class Situation, class Judge>
class Quests {
public:
  Quests(const Situation& situation, Judge& judge) : situation_{situation}, judge_{judge} {}

  /// Asks each action for its intents, and keeps them in `room`.
  Status open(std::span<Quest> room) {
    Status status;
    detail::for_each_action(judge_.actions(), [&]<class Listed>(const Listed& listed,
                                                                unsigned place) {
      const std::size_t first = open_count_;
      bool intends = false;
      const auto want = [&](const Intent& intent) {
        intends = true;
        const Quest quest{intent, judge_.weight_of(listed, intent),
                          situation_.least_cost(intent.gap), open_count_};
        if (const Status valid = validate(intent); !valid) {
          status = valid;
        } else if (!(quest.weight > 0)) {
          judge_.refuse(draft<Listed>(place, quest, start_),
                        quest.weight == 0 ? "its weight is 0" : "its weight is NaN");
        } else if (open_count_ == room.size()) {
          status = Error{Problem::over_limit, "the actions have more intents than the limit",
                         static_cast<int>(room.size())};
        } else {
          room[open_count_++] = quest;
        }
      };
      const bool exhausted = (situation_.budget().exhausted >> place & 1U) != 0;
      if (!exhausted) {
        listed.template part<0>().intend(situation_, want);
      }
      if (!intends) {
        judge_.refuse(draft<Listed>(place, {}, start_),
                      exhausted ? "it is free, and was done this turn" : "it has nothing to do");
      }
      groups_[place].open = room.subspan(first, open_count_ - first);
    });
    return status;
  }

  void pursue(auto& search) {
    bool stuck = false;
    for (int seen = 0; open_count_ > 0 && !stuck; ++seen) {
      const Waypoint* here = search.next();
      if (here == nullptr) {
        break;
      }
      // The cell after the start is the cheapest step of all.
      stuck = seen == 1 && here->cost > situation_.budget().action_points;
      if (!stuck) {
        show(*here);
      }
    }
    detail::for_each_action(
        judge_.actions(), [&]<class Listed>(const Listed& /*listed*/, unsigned place) {
          for (const Quest& quest : groups_[place].open) {
            if (quest.fallback != nullptr && !stuck) {
              offer<Listed>(place, quest, *quest.fallback, {quest.fallback->cell});
            } else {
              judge_.refuse(draft<Listed>(place, quest, start_),
                            stuck ? "cannot pay for the first step" : "no path leads there");
            }
          }
        });
  }

private:
  /// An action's open quests. The first `awake` are near enough to be shown cells.
  struct Group {
    std::span<Quest> open;
    std::size_t awake = 0;
    float next_waking = 0;
  };

  void show(const Waypoint& here) {
    const bool standings_changed = std::exchange(offered_, false);
    detail::for_each_action(judge_.actions(),
                            [&]<class Listed>(const Listed& listed, unsigned place) {
                              Group& group = groups_[place];
                              if (standings_changed || here.cost >= group.next_waking) {
                                review_sleepers<Listed>(group, place, here.cost);
                              }
                              for (std::size_t index = group.awake; index-- > 0;) {
                                if (closes(listed, place, group.open[index], here)) {
                                  group.open[index] = group.open[--group.awake];
                                  close(group, group.awake);
                                }
                              }
                            });
  }

  template <class Listed>
  void review_sleepers(Group& group, unsigned place, float walked) {
    group.next_waking = infinity;
    for (std::size_t index = group.awake; index < group.open.size();) {
      Quest& quest = group.open[index];
      if (quest.least_walk <= walked) {
        std::swap(quest, group.open[group.awake++]);
      } else if (judge_.hopeless(draft<Listed>(place, quest, {{}, quest.least_walk}),
                                 quest.order)) {
        close(group, index);
        continue;
      } else {
        group.next_waking = smaller(group.next_waking, quest.least_walk);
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
  WITS_INLINE bool closes(const Listed& listed, unsigned place, Quest& quest,
                          const Waypoint& here) {
    const auto& action = listed.template part<0>();
    const Waypoint* cheapest_end = &here;
    if constexpr (requires { action.fallback(situation_, here.cell); }) {
      if (const float rating = action.fallback(situation_, here.cell); rating > quest.rating) {
        quest.rating = rating;
        quest.fallback = &here;
      }
      cheapest_end = quest.fallback != nullptr ? quest.fallback : &here;
    }
    if (judge_.hopeless(draft<Listed>(place, quest, *cheapest_end), quest.order)) {
      return true;
    }
    const auto mark = action.from(situation_, quest.intent, here.cell);
    if (mark) {
      offer<Listed>(place, quest, here, *mark);
    }
    return mark.has_value();
  }

  template <class Listed>
  void offer(unsigned place, const Quest& quest, const Waypoint& end, Mark mark) {
    constexpr bool uses = !OnlyWalks<SubjectOf<Listed>>;
    Plan plan = draft<Listed>(place, quest, end);
    plan.aim = mark.cell;
    plan.target = mark.unit;
    if (uses || end.previous != nullptr) {
      offered_ = true;
      judge_.consider({plan, quest.intent, &end, uses, quest.order});
    } else {
      judge_.refuse(plan, "it is already there");
    }
  }

  const Situation& situation_;
  Judge& judge_;
  Waypoint start_{situation_.self().cell};
  std::array<Group, Judge::Actions::PartList::size> groups_;
  unsigned open_count_ = 0;
  bool offered_ = false; ///< Since the last cell.
};

} // namespace wits::planner::detail
