// The steps of one creature's decision.
#pragma once

#include <wits/attention.hpp>
#include <wits/core/config.hpp>
#include <wits/core/name.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/selector.hpp>
#include <wits/selectors/best.hpp>
#include <wits/selectors/weighted_random.hpp>
#include <wits/trainer/detail/inattention.hpp>
#include <wits/trainer/moves.hpp>
#include <wits/trainer/offers.hpp>
#include <wits/trainer/switching.hpp>
#include <wits/trainer/viewpoint.hpp>

#include <array>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

namespace wits::trainer::detail {

struct Moves {};
struct Replacement {};

/// Only a trace tells sources apart, so without one they share their code.
template <class Source, class View, class Selection, class Tracer>
using OffersOf = Offers<std::conditional_t<Tracing<Tracer>, Source, void>, View, Selection, Tracer>;

/// The index of the policy that comes at this place in the order of names.
template <class... Policies>
consteval std::size_t by_name(Set<Policies...> /*policies*/, std::size_t place) {
  const std::array<std::string_view, sizeof...(Policies)> names{name_of<Policies>...};
  for (std::size_t index = 0;; ++index) {
    std::size_t earlier = 0;
    for (std::size_t other = 0; other < names.size(); ++other) {
      earlier +=
          (other < index ? names[other] <= names[index] : names[other] < names[index]) ? 1U : 0U;
    }
    if (earlier == place) {
      return index;
    }
  }
}

template <class Source, class View, class Selection, class Tracer>
WITS_INLINE void ask_source(const Source& source, const View& view, Selection& selection,
                            Tracer& tracer) {
  OffersOf<Source, View, Selection, Tracer> offers{view, selection, tracer};
  source.offer(view, offers);
  kit::end_test(tracer);
}

/// Sources draw from the generator, so they are asked in an order that listing cannot change.
template <class Sources, class View, class Selection, class Tracer, std::size_t... Place>
WITS_INLINE void ask_sources([[maybe_unused]] const Sources& sources,
                             [[maybe_unused]] const View& view,
                             [[maybe_unused]] Selection& selection, [[maybe_unused]] Tracer& tracer,
                             std::index_sequence<Place...> /*places*/) {
  (detail::ask_source(sources.template part<detail::by_name(typename Sources::PartList{}, Place)>(),
                      view, selection, tracer),
   ...);
}

/// A creature must act even where no score is above 0, and WeightedRandom would pick nothing.
template <class Weighted>
struct WITS_PER_TARGET WeightedOrBest {
  Weighted weighted;
  Best::Selection<BattleAction> best = {};

  constexpr void offer(const BattleAction& action, float score) {
    weighted.offer(action, score);
    best.offer(action, score);
  }
  [[nodiscard]] constexpr Result<Choice<BattleAction>> result() const {
    return best.best.score > 0 ? weighted.result() : best.result();
  }
};

template <class Selector>
auto begin_selection(const Selector& selector, Generator& generator) {
  if constexpr (std::is_same_v<Selector, WeightedRandom>) {
    return WeightedOrBest<typename Selector::template Selection<BattleAction>>{
        selector.template selection<BattleAction>(generator)};
  } else {
    return selector.template selection<BattleAction>(generator);
  }
}

template <class Ai, class Selector>
WITS_INLINE auto begin_selection([[maybe_unused]] const Ai& ai, const Selector& selector,
                                 Generator& generator) {
  if constexpr (Ai::template has<Attention>) {
    const auto lapses = kit::Lapses::drawn(ai.template get<Attention>(), generator);
    const auto selection = detail::begin_selection(selector, generator);
    return InattentiveTrainer<std::remove_const_t<decltype(selection)>>{selection, lapses};
  } else {
    return detail::begin_selection(selector, generator);
  }
}

template <class Selector, class Selection, class Tracer>
inline Result<Choice<BattleAction>> conclude(const Selector& /*selector*/, Selection& selection,
                                             Tracer& tracer) {
  const Result<Choice<BattleAction>> choice = selection.result();
  kit::note(tracer, kit::pick_rule_of<Selector>);
  kit::trace_threshold(tracer, selection);
  return choice;
}

/// The actor's action, which is of kind `none` where nothing is legal.
template <class Ai, class Battle, class Tracer>
WITS_INLINE BattleAction choose_action(Situation<Ai, Battle>& situation, Tracer& tracer) {
  using View = Viewpoint<Ai, Battle>;
  const auto& actor = situation.actor; // It is copied member by member, as in trigger().
  const View view{situation, {actor.creature, actor.slot, actor.bank, actor.index}};
  if (view.is_forced()) {
    return view.action(BattleAction::Kind::forced);
  }
  if constexpr (Lists<View, ArrivalRole>) {
    // The first to choose guesses for its partners too. A foe keeps its index, which moves aim at.
    auto& foes = situation.fields[actor.bank ^ 1U];
    for (std::size_t place = 0; place < foes.size() && situation.orders.empty(); ++place) {
      foes[place].creature =
          situation.ai.template sole<ArrivalRole, void>().expected_in_slot(view, foes[place]);
    }
  }
  const auto selector = situation.ai.template sole<SelectorRole, BestWithRandomTies>();
  auto selection = detail::begin_selection(situation.ai, selector, situation.generator);

  OffersOf<Moves, View, decltype(selection), Tracer> offers{view, selection, tracer};
  situation.best_move_score = -infinity;
  situation.best_move_score = detail::walk_moves(view, OfferedMoves<decltype(offers)>{offers});

  const auto sources = situation.ai.template gather<SourceRole>();
  detail::ask_sources(sources, view, selection, tracer,
                      std::make_index_sequence<decltype(sources)::PartList::size>{});

  const auto choice = detail::conclude(selector, selection, tracer);
  if (!choice) {
    return view.action(BattleAction::Kind::none);
  }
  BattleAction action = choice->option;
  const auto amenders = situation.ai.template gather<AmendRole>();
  wits::for_each_part(amenders, [&](const auto& policy) { policy.amend(view, action); });
  if constexpr (Tracing<Tracer>) {
    kit::note(tracer, TracedAmendment{action});
    tracer.picked(choice->option, choice->score);
  }
  return action;
}

template <class Ai, class Battle, class Tracer>
Result<BattleAction> choose_replacement(Situation<Ai, Battle>& situation, Tracer& tracer) {
  using View = Viewpoint<Ai, Battle>;
  situation.is_replacing = true;
  const View view{situation, situation.actor};
  const auto selector = situation.ai.template sole<SelectorRole, BestWithRandomTies>();
  auto selection = detail::begin_selection(situation.ai, selector, situation.generator);
  OffersOf<Replacement, View, decltype(selection), Tracer> offers{view, selection, tracer};
  detail::offer_bench(view, offers);
  const auto choice = detail::conclude(selector, selection, tracer);
  if (choice) {
    kit::trace_pick(tracer, choice->option, choice->score);
  }
  if (const Status checked = situation.status(); !checked) {
    return checked.error();
  }
  if (!choice) {
    return Error{Problem::no_option, "no bench creature can take this one's place"};
  }
  return choice->option;
}

} // namespace wits::trainer::detail
