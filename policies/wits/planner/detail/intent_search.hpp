// One search from the actor, shared by all that its actions intend.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/result.hpp>
#include <wits/core/set.hpp>
#include <wits/planner/detail/intent_trial.hpp>
#include <wits/planner/detail/legality.hpp>
#include <wits/planner/detail/listing.hpp>
#include <wits/planner/detail/pending_intent.hpp>
#include <wits/planner/detail/threat_map.hpp>
#include <wits/planner/detail/tracing.hpp>
#include <wits/planner/roles.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>

namespace wits::planner::detail {

/// Branch and bound over the intents. Each cell, the nearest first, is tried for each intent that
/// could end so near. An intent closes when its best plan is known or it can no longer win. The
/// search is directed at those that are left, and stops with the last.
template <class Situation, class Ranker>
class IntentSearch {
public:
  IntentSearch(const Situation& situation, Ranker& ranker)
      : situation_{situation}, ranker_{ranker} {}

  /// Asks each action for its intents, and keeps them in `room`, which may be below the limit.
  Status collect(std::span<PendingIntent> room, std::size_t limit) {
    room_ = room;
    limit_ = limit;
    detail::for_each_action(ranker_.actions(), [&]<class Listed>(const Listed& listed,
                                                                 unsigned place) {
      const auto& policy = listed.template part<0>();
      Group& group = groups_[place];
      group = {ActionInfo::of<Listed>(place), room.subspan(open_count_, 0)};
      bool intends = false;
      const auto want = [&](const Intent& intent) {
        intends = true;
        const float weight = ranker_.weight_of(listed, intent);
        if (Ranker::traces && !(weight > 0)) {
          ranker_.template note_unweighted<Listed>();
        }
        if (is_wanted(group, intent, weight) &&
            add(group, intent, weight, detail::approach_of(policy, situation_, intent))) {
          if constexpr (ReadsThreats<SubjectOf<Listed>>) {
            situation_.threats().cover(situation_, policy.threat, intent.longest_walk);
          }
        }
      };
      policy.intend(situation_, want);
      [[maybe_unused]] const auto refuse = [&](const Intent& intent, const char* reason) {
        intends = true;
        veto(group, intent, 0, reason);
      };
      if constexpr (Ranker::traces_details && requires { policy.pass_over(situation_, refuse); }) {
        policy.pass_over(situation_, refuse);
      }
      if (!intends) {
        veto(group, {}, 0, nothing_to_do);
      }
    });
    situation_.threats().close();
    return status_;
  }

  /// Gives the ranker each intent's best plan, unless it cannot win.
  template <class Search>
  void run(Search& search) {
    unsigned directed_at = 0; // So many intents were open when the search last got its goals.
    for (const Arrival* here = &search.first(); here != nullptr; here = search.next()) {
      const unsigned open_before = open_count_;
      visit(search, *here);
      if (open_count_ != open_before && open_count_ > 0) {
        prune(search, here->total);
      }
      if (open_count_ == 0) {
        return;
      }
      if constexpr (Situation::has_stock_geometry) {
        if (open_count_ != directed_at && search.wants_goals()) {
          directed_at = direct(search);
        }
        if (search.wants_survey()) {
          search.survey();
          close_unreachable(search);
          if (open_count_ == 0) {
            return;
          }
          directed_at = direct(search);
        }
      }
    }
    for (const Group& group : groups_) {
      for (PendingIntent& pending : group.open) {
        trial(group, search, pending).finish();
      }
    }
  }

private:
  /// An action's open intents. The search has come far enough to serve the first `active`.
  struct Group {
    ActionInfo action;
    std::span<PendingIntent> open;
    std::size_t active = 0;
    float next_activation = 0;
  };

  void veto([[maybe_unused]] const Group& group, [[maybe_unused]] const Intent& intent,
            [[maybe_unused]] float weight, [[maybe_unused]] std::string_view reason) const {
    if constexpr (Ranker::traces) {
      ranker_.veto(group.action.plan({intent, weight}, situation_.self().cell), reason);
    }
  }

  WITS_NOINLINE bool is_wanted(const Group& group, const Intent& intent, float weight) {
    if (const Status valid = validate(intent); !valid) {
      status_ = valid;
      return false;
    }
    if ((situation_.budget().exhausted >> group.action.place & 1U) != 0 &&
        (!group.action.uses || intent.cost == 0)) {
      veto(group, intent, weight, "it is free, and was done this turn");
      return false;
    }
    if (detail::is_cooling_down(situation_, intent)) {
      veto(group, intent, weight, "its cool-down began this turn");
      return false;
    }
    if (!(weight > 0)) {
      veto(group, intent, weight, weight == 0 ? "its weight is 0" : "its weight is NaN");
    }
    return weight > 0;
  }

  WITS_NOINLINE bool add(Group& group, const Intent& intent, float weight,
                         const Approach& approach) {
    if (approach.kind == Approach::Kind::nowhere) {
      veto(group, intent, weight, "no cell could serve");
      return false;
    }
    if (open_count_ == room_.size()) {
      status_ = Error{room_.size() < limit_ ? Problem::scratch_too_small : Problem::over_limit,
                      "the actions have more intents than the limit", static_cast<int>(limit_)};
      return false;
    }
    group.open = {group.open.data(), group.open.size() + 1};
    group.open.back() = {intent, weight, situation_.least_cost(intent.gap), open_count_++,
                         approach};
    return true;
  }

  template <class Search>
  IntentTrial<Situation, Ranker, Search> trial(const Group& group, Search& search,
                                               PendingIntent& pending) const {
    return {group.action, situation_, ranker_, search, pending};
  }

  WITS_INLINE void visit(auto& search, const Arrival& here) {
    detail::for_each_action(ranker_.actions(), [&](const auto& listed, unsigned place) {
      Group& group = groups_[place];
      if (group.open.empty()) {
        return;
      }
      if (group.active > 0 || here.total >= group.next_activation) {
        review(group, search, here.total, false);
      }
      for (std::size_t index = here.may_serve ? group.active : 0; index-- > 0;) {
        if (trial(group, search, group.open[index])
                .is_settled_at(listed.template part<0>(), here)) {
          close_active(group, index);
        }
      }
    });
  }

  /// An intent that has closed may have left an incumbent that others cannot beat.
  WITS_NOINLINE void prune(auto& search, float total) {
    for (Group& group : groups_) {
      review(group, search, total, true);
    }
  }

  /// Activates the intents that a walk of this total could serve, and closes those that it settles.
  WITS_NOINLINE void review(Group& group, auto& search, float total, bool reviews_all) {
    if (reviews_all || total >= group.next_activation) {
      group.next_activation = infinity;
      for (std::size_t index = group.active; index < group.open.size();) {
        PendingIntent& pending = group.open[index];
        if (pending.least_walk <= total) {
          if (index != group.active) {
            std::swap(pending, group.open[group.active]);
          }
          ++group.active;
        } else if (trial(group, search, pending).is_settled_by(pending.least_walk)) {
          close(group, index);
          continue;
        } else {
          group.next_activation = smaller(group.next_activation, pending.least_walk);
        }
        ++index;
      }
    }
    for (std::size_t index = group.active; index-- > 0;) {
      if (trial(group, search, group.open[index]).is_settled_by(total)) {
        close_active(group, index);
      }
    }
  }

  void close_active(Group& group, std::size_t index) {
    group.open[index] = group.open[--group.active];
    close(group, group.active);
  }

  void close(Group& group, std::size_t index) {
    group.open[index] = group.open.back();
    group.open = group.open.first(group.open.size() - 1);
    --open_count_;
  }

  /// Returns how many intents are open.
  WITS_NOINLINE unsigned direct(auto& search) const {
    if (is_directable(search)) {
      float from_foes = -1;
      search.clear_goals();
      for (const Group& group : groups_) {
        for (const PendingIntent& pending : group.open) {
          if (const Approach& approach = pending.approach;
              approach.kind == Approach::Kind::near_foes) {
            from_foes = larger(from_foes, approach.radius);
          } else {
            search.add_goals({&approach.centre, 1}, approach.radius);
          }
        }
      }
      if (from_foes >= 0) {
        search.add_goals(situation_.foes(), from_foes);
      }
      search.reorder();
    }
    return open_count_;
  }

  /// Whether every open intent has goals on the map, and the search has room for them.
  bool is_directable(const auto& search) const {
    std::size_t goals = situation_.foes().size();
    for (const Group& group : groups_) {
      for (const PendingIntent& pending : group.open) {
        const Approach& approach = pending.approach;
        if (approach.kind != Approach::Kind::near_foes &&
            (approach.kind != Approach::Kind::near_cell ||
             !situation_.contains(approach.centre.cell) || ++goals > search.most_goals())) {
          return false;
        }
      }
    }
    return true;
  }

  /// Closes each intent that no cell within the actor's reach could serve.
  WITS_NOINLINE void close_unreachable(auto& search) {
    for (Group& group : groups_) {
      for (std::size_t index = group.open.size(); index-- > 0;) {
        if (!is_reachable(group, search, group.open[index])) {
          trial(group, search, group.open[index]).finish();
          index < group.active ? close_active(group, index) : close(group, index);
        }
      }
    }
  }

  bool is_reachable(const Group& group, auto& search, PendingIntent& pending) const {
    const auto could_serve = [&](Cell cell) {
      bool serves = false;
      detail::for_each_action(ranker_.actions(), [&](const auto& listed, unsigned place) {
        serves =
            serves || (place == group.action.place &&
                       trial(group, search, pending).could_serve(listed.template part<0>(), cell));
      });
      return serves;
    };
    const Approach& approach = pending.approach;
    if (approach.kind == Approach::Kind::near_foes) {
      return search.any_reachable(situation_.foes(), approach.radius, CellTest{&could_serve});
    }
    return approach.kind != Approach::Kind::near_cell ||
           search.any_reachable({&approach.centre, 1}, approach.radius, CellTest{&could_serve});
  }

  const Situation& situation_;
  Ranker& ranker_;
  std::array<Group, Ranker::Actions::PartList::size> groups_;
  unsigned open_count_ = 0;
  std::span<PendingIntent> room_;
  std::size_t limit_ = 0;
  Status status_;
};

} // namespace wits::planner::detail
