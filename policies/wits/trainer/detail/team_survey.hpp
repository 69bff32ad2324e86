// Setting up Teams from what an AI knows of the creatures in the field.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/trace_events.hpp>
#include <wits/trainer/detail/partner_orders.hpp>
#include <wits/trainer/detail/team_move.hpp>
#include <wits/trainer/reach.hpp>
#include <wits/trainer/traced.hpp>

#include <array>
#include <cstddef>

namespace wits::trainer::detail {

/// The field as the user sees it. The user is fighter 0.
template <class View>
class TeamSurvey {
public:
  using Member = typename View::Member;

  /// `note(survey, fighter, KnownAttack)` is shown each known attack.
  TeamSurvey(const View& view, const auto& note) : view_{view} {
    enlist(view.user());
    for (const Member& ally : view.allies()) {
      enlist(ally);
    }
    const std::size_t own = count_;
    for (const Member& foe : view.foes()) {
      enlist(foe);
    }
    teams.ours = {0, own, detail::bench_size(view, view.user().bank) > 0};
    teams.theirs = {own, count_, detail::bench_size(view, view.user().bank ^ 1) > 0};
    teams.field_share = detail::field_share(view);
    teams.life_worth = view.get(LifeWorth{});
    teams.set_up_worth = team_set_up_weight * view.get(SetUpWorth{});
    start.fighters[0].turns_lost = 0; // The choice matters only if the user acts.
    for (std::size_t index = 0; index < count_; ++index) {
      read_attacks(index, note);
    }
    teams.weigh();
  }

  Teams teams;
  FieldState start;

  [[nodiscard]] const Member& member(std::size_t index) const { return members_[index]; }

  /// Tells a tracer whom a move hurts, and how much.
  template <class Tracer>
  void trace_blows([[maybe_unused]] const TeamMove& move, [[maybe_unused]] Tracer& tracer) const {
    if constexpr (kit::Notes<Tracer, TracedBlow>) {
      for (std::size_t index = 0; index < move.blow_count; ++index) {
        const auto& [target, hit, change] = move.blows[index];
        if (hit.damage > 0) {
          const float health = start.fighters[target].health;
          tracer.note(TracedBlow{TracedCreature::of(member(target)), smaller(hit.damage, health),
                                 hit.chance * knock_out_chance(hit.damage, health)});
        }
      }
    }
  }

  [[nodiscard]] std::size_t index_of(const Member& one) const {
    std::size_t index = count_ - 1;
    while (index > 0 && (members_[index].bank != one.bank || members_[index].index != one.index)) {
      --index;
    }
    return index;
  }

  /// A spread move is taken whole, whichever of its targets `use` names.
  template <class Move, class Tracer>
  [[nodiscard]] TeamMove move_of(const MoveUse<View, Move, Tracer>& use) const {
    TeamMove made{.user = index_of(use.user), .priority = detail::priority_of(use)};
    const auto add = [&](const Member& target) {
      NoTracer silent;
      add_blow(made, MoveUse<View, Move, NoTracer>{use.view, use.user, use.move, target, silent});
    };
    const MoveTarget kind = trainer::target_of(use.move);
    if (!trainer::is_spread(kind)) {
      add(use.target);
      return made;
    }
    for (const Member& target : trainer::targets_of(use.view, kind)) {
      add(target);
    }
    for (const Member& ally : use.view.allies()) {
      if (trainer::hits_allies_too(kind) &&
          (trainer::reaches_far(kind) || use.view.is_near(ally))) {
        add(ally);
      }
    }
    return made;
  }

  /// A team needs to know what heals and stuns, even if the AI lists no SeeConsequences.
  template <class Move>
  static MoveConsequences consequences(const MoveUse<View, Move, NoTracer>& use) {
    if constexpr (Lists<View, ConsequencesRole>) {
      return detail::consequences_of(use);
    } else {
      return SeeConsequences::consequences(use);
    }
  }

private:
  /// Every score rests on every estimate, so one that is infinite or NaN must not spread.
  static Hit bounded_hit(const auto& use) {
    constexpr float hardest = 100;
    Hit hit = detail::hit_of(use);
    hit.damage = hit.damage > 0 ? smaller(hit.damage, hardest) : 0;
    return hit;
  }

  void enlist(const Member& one) {
    if (count_ == most_in_field && one.bank == view_.user().bank) {
      return; // A fallen user's slot is not among the six.
    }
    const CreatureBurdens burdens = Lists<View, ConsequencesRole>
                                        ? detail::burdens_of(view_, *one)
                                        : SeeConsequences::burdens(view_, *one);
    Fighter& fighter = start.fighters[count_];
    fighter.health = trainer::health_share(*one);
    fighter.wear = burdens.wear;
    fighter.turns_lost = burdens.turns_lost;
    if constexpr (Lists<View, SpeedRole>) {
      fighter.speed = view_.ai().template sole<SpeedRole, void>().speed(view_, *one);
    }
    members_[count_++] = one;
  }

  template <class Move>
  void add_blow(TeamMove& made, const MoveUse<View, Move, NoTracer>& use) const {
    Hit hit = bounded_hit(use);
    if (hit.chance == 0 ||
        (fact::category(use.move) != MoveCategory::status && !(hit.damage > 0))) {
      return;
    }
    const MoveConsequences more = consequences(use);
    hit.chance *= more.charge_turns > 0 ? charged_share / larger(more.charge_turns, 1) : 1;
    if (made.chance == 0) {
      made.more = more;
      made.more.worth += detail::worth_of_hazards(use.view, more);
    }
    made.chance = larger(made.chance, hit.chance);
    const std::size_t target = index_of(use.target);
    if (target != made.user && (hit.damage > 0 || more.target != CreatureChange{})) {
      made.blows[made.blow_count++] = {target, hit, more.target};
    }
  }

  void read_attacks(std::size_t index, const auto& note) {
    const Member& one = members_[index];
    const View its_view = view_.as(one);
    const bool is_foe = teams.theirs.holds(index);
    bool has_any = false;
    const auto read = [&](const auto& move, float likelihood) {
      if (fact::category(move) != MoveCategory::status &&
          trainer::is_for_foes(trainer::target_of(move))) {
        has_any = true;
        learn(index, attack_of(its_view, teams.against(index), move, likelihood), note);
      }
    };
    kit::for_each_present(fact::moves(*one), [&](std::size_t, const auto& move) {
      if ((!is_foe || fact::has_revealed.value_or(false, *one, move)) &&
          trainer::is_usable(its_view, move)) {
        read(move, 1);
      }
    });
    if constexpr (fact::assumed_moves.known<decltype(view_.battle()), decltype(*one)>) {
      if (is_foe) {
        kit::for_each_present(
            fact::assumed_moves(view_.battle(), *one),
            [&](std::size_t, const auto& move) { read(move, detail::likelihood_of(view_, move)); });
      }
    }
    if (is_foe && !has_any) {
      KnownAttack guess;
      guess.damage.fill(view_.get(UnknownThreat{}));
      guess.chance.fill(1);
      learn(index, guess, note);
    }
  }

  template <class Move>
  KnownAttack attack_of(const View& view, const Team& targets, const Move& move,
                        float likelihood) const {
    const MoveTarget kind = trainer::target_of(move);
    KnownAttack attack{.likelihood = likelihood, .is_spread = trainer::is_spread(kind)};
    float share = 0;
    for (std::size_t place = 0; place < targets.size(); ++place) {
      const Member& target = members_[targets.first + place];
      if (!trainer::reaches_far(kind) && !view.is_near(target)) {
        continue;
      }
      NoTracer silent;
      const MoveUse<View, Move, NoTracer> use{view, view.user(), move, target, silent};
      const Hit hit = bounded_hit(use);
      if (share == 0 && hit.damage > 0 && hit.chance > 0) {
        const MoveConsequences more = consequences(use);
        share = more.charge_turns > 0 || more.user.health <= -1 ? charged_share : 1;
        attack.turns_lost = more.target.turns_lost;
        attack.priority = hit.priority;
        attack.is_physical = hit.is_physical;
      }
      attack.damage[place] = hit.damage;
      attack.chance[place] = only_if(hit.damage > 0, share * hit.chance);
    }
    return attack;
  }

  void learn(std::size_t index, const KnownAttack& attack, const auto& note) {
    Teams::Traits& traits = teams.traits[index];
    const Team& targets = teams.against(index);
    float total = 0;
    for (std::size_t place = 0; place < targets.size(); ++place) {
      const float chance = attack.chance[place] * square_root(attack.likelihood);
      const float mean = chance * attack.damage[place];
      if (mean > traits.threat[place]) {
        traits.threat[place] = mean;
        traits.is_physical = attack.is_physical;
      }
      total += chance * smaller(attack.damage[place], 1);
    }
    traits.output = larger(traits.output, only_if(attack.is_spread, total));
    note(*this, index, attack);
  }

  const View& view_;
  std::array<Member, most_fighters> members_{};
  std::size_t count_ = 0;
};

} // namespace wits::trainer::detail
