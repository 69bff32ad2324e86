// A bench creature's race, and who carries on against the foe when the creature in the field falls.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/trainer/detail/match_up.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace wits::trainer::detail {

/// How switches are judged. The defaults are level 10's.
struct SwitchTerms {
  float extra_cost = 0; ///< Is added to SwitchCost.
  float second_race_weight = 1;
  float foreseen_chance = switch_foreseen_chance;
  float entry_damage_weight = 0; ///< How much more the hit on the way in counts than other damage.
  float settling_chance = detail::settling_chance;
  bool may_leave_at_once = false;
};

/// The default SwitchTermsRole.
struct PlainSwitchTerms {
  static SwitchTerms switch_terms(const auto& /*view*/, const Race& /*race*/,
                                  const CreatureBurdens& /*burdens*/) {
    return {};
  }
};

/// A creature's race against one foe, once it has paid for entering the field.
struct WITS_PER_TARGET BenchRace {
  Race race;
  float entry_cost = 0;

  /// Its value where it comes in unhit, against a foe that has this much health left.
  [[nodiscard]] float value_against(float foe_health) const {
    Race later = race;
    later.foe.health = foe_health;
    return later.value() - entry_cost;
  }
};

BenchRace enter(const auto& view, const Race& race) {
  BenchRace entered{race, detail::burdens_of(view, *view.user()).entry_cost};
  if (entered.entry_cost >= race.user.health) {
    entered.race.user = {.health = race.user.health};
    entered.entry_cost = race.life_worth;
  } else {
    entered.race.user.health -= entered.entry_cost;
  }
  return entered;
}

/// A bench creature that comes in now, and so takes a hit.
struct SwitchIn {
  BenchRace entered;
  Forecast forecast{};
  float damage = 0; ///< Of that hit.
};

/// `foe_move` is the foe's best against the creature that leaves.
SwitchIn switch_in(const auto& view, const auto& foe, int foe_move, const SwitchTerms& terms = {}) {
  const MatchUp found = detail::match_up(view, foe, foe_move);
  SwitchIn entry{detail::enter(view, found.race)};
  // The foe most likely aims at the one that leaves, but may foresee the switch.
  const float damage = (1 - terms.foreseen_chance) * found.expected.mean() +
                       terms.foreseen_chance * found.race.foe.hit.mean();
  entry.damage = damage;
  entry.forecast = entry.entered.race.forecast_after({damage});
  entry.forecast.value -= entry.entered.entry_cost + terms.entry_damage_weight * smaller(damage, 1);
  return entry;
}

/// Tells a tracer how the race against each foe goes if the user stays, and if it makes way.
template <class View, class Tracer>
void trace_races_of_switch(const View& view, Tracer& tracer, const typename View::Member& candidate,
                           const SwitchTerms& terms) {
  using Opening = TracedRace::Opening;
  for (std::size_t place = 0; kit::Notes<Tracer, TracedRace> && place < view.foes().size();
       ++place) {
    const auto& foe = view.foes()[place];
    const MatchUp present = detail::present_match_up(view, place);
    detail::trace_race(tracer, Opening::staying, view, foe,
                       [&] { return course_of_trading(present.race); });
    const View stand_in = view.as(candidate);
    detail::trace_race(tracer, Opening::switching, stand_in, foe, [&] {
      const SwitchIn entry = detail::switch_in(stand_in, foe, present.foe_move, terms);
      return entry.entered.race.course({.priority = before_any_move}, nullptr, {entry.damage});
    });
  }
}

/// Shows a tracer of details the threat to the user and the newcomer's best attack, as their damage
/// with no weight.
template <class View>
void trace_attacks(const View& view, auto& tracer, const typename View::Member& candidate,
                   const MatchUp& present) {
  const auto show_attack = [&](std::string_view name, const auto& user, int move, const Hit& hit) {
    tracer.enter(name);
    if (move != MatchUp::no_move) {
      tracer.term_of(TracedMove{user.bank, user.index, static_cast<std::uint32_t>(move)});
    }
    tracer.leave(Term{name, hit.damage, 0, 0});
  };
  const MatchUp next = detail::plain_match_up(view.as(candidate), view.foes()[0]);
  show_attack("Threat", view.foes()[0], present.threat_index, present.race.foe.hit);
  show_attack("Newcomer's attack", candidate, next.attack_index, next.race.user.hit);
}

/// Staying does not give up the bench: if the user falls, the best of it comes in unhit. So
/// staying and switching are compared over two races each, and a spent creature may be sacrificed.
class WITS_PER_TARGET SwitchEvaluator {
public:
  /// `weight` is that of the second race.
  SwitchEvaluator(const BenchRace& user, const Forecast& staying, float weight)
      : user_{user}, staying_{staying}, weight_{weight} {}

  /// The two that would best follow the user are kept as followers for all.
  void add(std::size_t index, const BenchRace& entered) {
    const Follower added{entered, index, entered.value_against(staying_.foe_health)};
    if (added.value > first_.value) {
      second_ = first_;
      first_ = added;
    } else if (added.value > second_.value) {
      second_ = added;
    }
  }

  /// By how much a switch beats staying. Where no follower could make it win, none is tried.
  [[nodiscard]] float advantage_of(std::size_t index, const Forecast& newcomer) const {
    const float alone =
        newcomer.value - (staying_.value + weight_ * staying_.user_falls * first_.value);
    const float most =
        weight_ * newcomer.user_falls * (newcomer.foe_health + user_.race.life_worth);
    if (most == 0 || alone + most <= 0) {
      return alone;
    }
    const Follower& other = first_.index == index ? second_ : first_;
    float next = user_.value_against(newcomer.foe_health);
    if (other.value > -infinity) {
      next = larger(next, other.entered.value_against(newcomer.foe_health));
    }
    return alone + weight_ * newcomer.user_falls * next;
  }

private:
  struct Follower {
    BenchRace entered;
    std::size_t index = 0;
    float value = -infinity;
  };

  BenchRace user_;
  Forecast staying_;
  float weight_;
  Follower first_;
  Follower second_;
};

} // namespace wits::trainer::detail
