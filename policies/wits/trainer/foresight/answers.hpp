// Keeping alive the creatures that the party will need later.
#pragma once

#include <wits/trainer/detail/foe_bench.hpp>
#include <wits/trainer/detail/foresight_constants.hpp>
#include <wits/trainer/detail/match_up.hpp>

#include <array>
#include <cstddef>

namespace wits {

/// Values a creature's life by its race against the healthiest revealed foe on the bench. The
/// party's one answer to that threat is kept from harm, and a creature that is no answer is spent
/// first.
class KeepAnswers {
public:
  /// What is added to the worth of each of the party's first living creatures.
  struct CachePerCall {
    const void* actor = nullptr;
    trainer::PerSlot<std::size_t> indices;
    std::array<float, trainer::most_in_field> worth{};
  };

  template <class View>
  static void refine_race(const View& view, const typename View::Member& /*foe*/,
                          trainer::detail::Race& race) {
    if (view.is_actor() && race.forecast().user_falls < negligible_risk) {
      return; // What its life is worth changes nothing, and the appraisal is costly.
    }
    CachePerCall& party = view.template cache<KeepAnswers>();
    if (party.actor != view.actor().creature) {
      party = appraise(view.as(view.actor()));
    }
    for (std::size_t place = 0; place < party.indices.size(); ++place) {
      race.user.life_bonus +=
          only_if(party.indices[place] == view.user().index, party.worth[place]);
    }
  }

private:
  static constexpr float negligible_risk = 0.2F;

  template <class View>
  static CachePerCall appraise(const View& view) {
    CachePerCall found{view.actor().creature, {}};
    const auto threats = trainer::detail::revealed_bench(view, view.foes()[0], 1);
    if (threats.empty()) {
      return found;
    }
    typename View::Lineup party;
    const auto enlist = [&](const typename View::Member& member) {
      if (party.size() < trainer::most_in_field && trainer::is_alive(*member)) {
        party.push_back(member);
        found.indices.push_back(member.index);
      }
    };
    enlist(view.user());
    view.for_each_on_bench(enlist);
    if (party.size() > 1) {
      found.worth = worth_against(view, party, threats[0]);
    }
    return found;
  }

  template <class View>
  static std::array<float, trainer::most_in_field>
  worth_against(const View& view, const typename View::Lineup& party,
                const typename View::Member& threat) {
    std::array<float, trainer::most_in_field> values{};
    std::size_t best = 0;
    float second = -infinity;
    float total = 0;
    for (std::size_t place = 0; place < party.size(); ++place) {
      values[place] = trainer::detail::plain_match_up(view.as(party[place]), threat).race.value();
      total += values[place];
      if (place > 0) {
        second = larger(second, smaller(values[place], values[best]));
        best = values[place] > values[best] ? place : best;
      }
    }
    std::array<float, trainer::most_in_field> worth{};
    const float mean = total / static_cast<float>(party.size());
    for (std::size_t place = 0; place < party.size(); ++place) {
      worth[place] = trainer::detail::good_answer_weight * (values[place] - mean);
    }
    worth[best] += trainer::detail::sole_answer_weight * (values[best] - second);
    return worth;
  }
};

} // namespace wits
