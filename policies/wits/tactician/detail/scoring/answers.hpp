// Skills whose answers add up on the actor, from several victims or over several steps.
//
// It keeps the joint distribution of the actor's condition and those of the first few units that
// are struck twice. Any other unit is taken to be independent of them.
#pragma once

#include <wits/tactician/detail/aims/touching.hpp>
#include <wits/tactician/detail/scoring/victim_value.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace wits::tactician::detail {

struct StepWorth {
  float action = 0;
  float share = 0; ///< The chance that it changes a victim, for the likeliest victim.
};

template <class AnyTurn>
using StandpointIn = Standpoint<typename RulesOf<AnyTurn>::Place>;

template <class AnyTurn>
WITS_INLINE bool was_felled(const AnyTurn& turn, std::size_t unit, const Condition& condition) {
  return turn.bodies[unit].is_alive && !(condition.health > 0);
}

/// Gives the conditions that a unit could be in, where nothing has happened to it.
struct Untouched {
  void operator()(std::size_t /*unit*/, const Condition& present, const auto& visit) const {
    visit(1, present);
  }
};

/// A few weighted cases, each with the conditions of the same units. The first is the actor's.
class WITS_PER_TARGET Cases {
public:
  static constexpr std::size_t most_units = 5;
  static constexpr std::size_t most_cases = 64;

  struct Case {
    float chance;
    bool acts; ///< Whether the actor stood when this step began.
    std::array<Condition, most_units> units;
  };

  /// Equal cases are joined. With no room left, so is the one whose actor is nearest in health.
  void add(const Case& added) {
    const auto is_same = [&](const Case& kept) {
      return kept.acts == added.acts && kept.units == added.units;
    };
    const auto gap = [&](const Case& kept) {
      const bool is_alike = (kept.units[0].health > 0) == (added.units[0].health > 0);
      return is_alike ? absolute(kept.units[0].health - added.units[0].health) : infinity;
    };
    Case* found = std::find_if(begin(), end(), is_same);
    if (found == end() && size_ < most_cases) {
      cases_[size_++] = added;
      return;
    }
    if (found == end()) {
      found = std::min_element(begin(), end(),
                               [&](const Case& a, const Case& b) { return gap(a) < gap(b); });
    }
    found->chance += added.chance;
  }

  void clear() { size_ = 0; }
  [[nodiscard]] Case* begin() { return cases_.data(); }
  [[nodiscard]] Case* end() { return cases_.data() + size_; }

private:
  std::array<Case, most_cases> cases_;
  std::size_t size_ = 0;
};

/// In each call, `conditions(unit, present, visit)` calls `visit(chance, condition)` for each
/// condition that a unit could be in by then.
template <class AnyTurn, class Evaluator>
class Exchange {
  using Outcomes = OutcomesOf<AnyTurn>;

public:
  Exchange(const AnyTurn& turn, const Evaluator& evaluator, const StandpointIn<AnyTurn>& from,
           const auto& conditions)
      : turn_{turn}, evaluator_{evaluator}, from_{from} {
    conditions(turn.actor_index, detail::condition_of(turn.actor),
               [&](float chance, const Condition& actor) { now_->add({chance, true, {actor}}); });
  }
  Exchange(const Exchange&) = delete;
  Exchange& operator=(const Exchange&) = delete;

  /// Follows a unit together with the actor, if there is room. It must come before any strike.
  void follow(std::size_t unit) {
    if (slot_of(unit) == followed_count_ && followed_count_ < Cases::most_units) {
      for (Cases::Case& each : *now_) {
        each.units[followed_count_] = detail::condition_of(turn_.units[unit]);
      }
      followed_[followed_count_++] = unit;
    }
  }

  /// Uses a skill, in those cases in which the actor still stands. It has no lanes and many
  /// callers, into each of which WITS_DISPATCH would otherwise copy it.
  template <class Tracer>
  WITS_NOINLINE StepWorth strike(const SkillTarget& pair, const auto& conditions,
                                 OutcomeTracer<Tracer> shown) {
    for (Cases::Case& each : *now_) {
      each.acts = each.units[0].health > 0;
    }
    StepWorth total;
    detail::for_each_victim(turn_, pair, from_, [&](std::size_t unit) {
      const std::size_t slot = slot_of(unit);
      StepWorth victim;
      next_->clear();
      for (const Cases::Case& before : *now_) {
        const auto land_on = [&](float chance, const Condition& condition) {
          shown.share = before.chance * chance;
          land(pair, unit, condition, before, shown, victim);
        };
        if (slot < followed_count_) {
          land_on(1, before.units[slot]);
        } else {
          conditions(unit, detail::condition_of(turn_.units[unit]), land_on);
        }
      }
      std::swap(now_, next_);
      total = {total.action + victim.action, larger(total.share, victim.share)};
    });
    return total;
  }

  /// Calls `visit(chance, condition)` for each condition that the actor could now be in.
  void for_each_of_actor(const auto& visit) {
    for (const Cases::Case& each : *now_) {
      visit(each.chance, each.units[0]);
    }
  }

private:
  [[nodiscard]] std::size_t slot_of(std::size_t unit) const {
    const auto* const first = followed_.data();
    return static_cast<std::size_t>(std::find(first, first + followed_count_, unit) - first);
  }

  /// Adds the cases that follow from one blow, whose own chance is `shown.share`.
  template <class Tracer>
  WITS_NOINLINE void land(const SkillTarget& pair, std::size_t index, const Condition& condition,
                          Cases::Case before, const OutcomeTracer<Tracer>& shown,
                          StepWorth& victim) {
    float left = 1;
    if (before.acts && !detail::was_felled(turn_, index, condition)) {
      const auto& skill = turn_.skills[pair.skill];
      const auto& unit = turn_.units[index];
      const Blow<AnyTurn, StandpointIn<AnyTurn>, Condition> blow{turn_, skill, pair.skill, unit,
                                                                 index, from_, condition};
      const std::size_t slot = slot_of(index);
      bool changes = false;
      Outcomes::simulate(blow, [&](auto& simulated) {
        const bool asks_own = detail::is_for_own_modifiers<Evaluator>(blow, simulated);
        Outcomes::for_each_in(
            blow, simulated, [&](std::size_t number, float chance, const auto& outcome) {
              if (!(chance > 0)) {
                return;
              }
              Cases::Case after{shown.share * chance, true, before.units};
              const Worth worth =
                  detail::worth_of_outcome(evaluator_, blow, outcome, asks_own, after.units[0],
                                           shown.traced(blow, number, chance), shown.tracer);
              if (slot > 0 && slot < followed_count_) {
                after.units[slot] = detail::after(condition, outcome);
              }
              victim.action += after.chance * worth.value;
              changes = changes || worth.changes;
              left -= chance;
              next_->add(after);
            });
      });
      victim.share += changes ? shown.share : 0;
    }
    if (left > 0) {
      before.chance = shown.share * left;
      next_->add(before);
    }
  }

  const AnyTurn& turn_;
  const Evaluator& evaluator_;
  const StandpointIn<AnyTurn>& from_;
  std::array<std::size_t, Cases::most_units> followed_{turn_.actor_index};
  std::size_t followed_count_ = 1;
  std::array<Cases, 2> lists_;
  Cases* now_ = lists_.data();
  Cases* next_ = now_ + 1;
};

/// What one use of a skill is worth, with the answers of all its victims added up.
template <class AnyTurn, class Evaluator, class Tracer>
StepWorth exchange_worth(const AnyTurn& turn, const Evaluator& evaluator, const SkillTarget& pair,
                         const StandpointIn<AnyTurn>& from, Tracer& tracer) {
  return Exchange<AnyTurn, Evaluator>{turn, evaluator, from, Untouched{}}.strike(
      pair, Untouched{}, OutcomeTracer<Tracer>{tracer});
}

} // namespace wits::tactician::detail
