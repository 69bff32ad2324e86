// Checks a request for a decision, and begins the search that an AI needs for it.
#pragma once

#include <wits/core/dispatch.hpp>
#include <wits/core/options.hpp>
#include <wits/core/result.hpp>
#include <wits/tactician/detail/fact_checks.hpp>
#include <wits/tactician/detail/lapses.hpp>
#include <wits/tactician/detail/listing.hpp>
#include <wits/tactician/detail/scoring/policy_evaluator.hpp>
#include <wits/tactician/detail/search/search.hpp>
#include <wits/tactician/detail/turns/move_on.hpp>
#include <wits/tactician/detail/turns/turn_search.hpp>
#include <wits/tactician/pattern.hpp>
#include <wits/tactician/scratch_size.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>

namespace wits::tactician::detail {

/// Any range of a game's own places.
template <class Places>
concept PlaceRange = !std::is_convertible_v<Places, const Pattern&> && kit::List<Places>;

template <class Places>
struct OwnPlaceIn : std::type_identity<PlaceIn<Places>> {};
template <>
struct OwnPlaceIn<const Pattern> : std::type_identity<void> {};
template <>
struct OwnPlaceIn<Pattern> : std::type_identity<void> {};

template <class Game>
WITS_PER_TARGET Status check_request(const Game& scene, std::size_t actor) {
  const Options units{fact::units(scene)};
  if (actor >= units.size()) {
    return Error{Problem::bad_input, "the actor's index is past the last unit"};
  }
  if (units.size() > most_units) {
    return Error{Problem::over_limit, "a scene has at most 4,096 units"};
  }
  const auto& unit = units[actor];
  if (!kit::is_present(unit)) {
    return Error{Problem::bad_input, "the actor is an empty pointer"};
  }
  if (!(static_cast<float>(fact::health(unit)) > 0)) {
    return Error{Problem::no_option, "the actor has fallen"};
  }
  if (detail::is_in_reserve(unit)) {
    return Error{Problem::no_option, "the actor is in reserve"};
  }
  if (Options{fact::skills(unit)}.size() > most_skills) {
    return Error{Problem::over_limit, "a unit has at most 256 skills"};
  }
  return {};
}

template <class Table, class Evaluator>
using TurnPart = std::conditional_t<
    Table::Rules::Kind::spends_points, TurnSearch<Table, Evaluator>,
    std::conditional_t<Table::Rules::Kind::moves_on, ActThenMove<Table, Evaluator>,
                       OneAction<Table, Evaluator>>>;

/// The lanes that an AI lists, or else those of the call.
template <class Ai, class Native>
using WidthOf = FirstOr<LaneWidthRole, typename Ai::Members, Native>;

/// What a search is for. One that only lists bundles overlooks nothing.
enum class SearchUse : std::uint8_t { deciding, squad, listing };

/// `OwnPlace` is the type of the game's places, or void for a Pattern.
template <class Ai, class Width, class Game, class OwnPlace>
class Request {
  using Policies = typename JudgeOf<Ai>::type::Members;

  using Selector = FirstOr<SelectorRole, Policies, NoSelector>;
  using Evaluated = typename Sealed<Matching<IsEvaluated, Policies>>::Type;

public:
  using Rules = detail::Rules<Game, OwnPlace, Matching<ChoosesPart, Policies>>;
  static_assert(Rules::has_map || !detail::lists_map_policy<Policies>,
                "wits: with no_map nobody moves or is nearer than another: remove the movement "
                "modifiers, TargetClosest, grids, ground aim and CanMoveAfterActing");
  using AnyTurn = TurnUnder<Game, Rules>;
  using Evaluator = PolicyEvaluator<Evaluated, AnyTurn>;
  static_assert(detail::check_facts<AnyTurn, Policies, Evaluator>());
  using Begun = Search<Width, AnyTurn, Evaluator, Selector, TurnPart>;

  /// What `use(search)` gives, or the reason why no search could begin.
  template <class Places, class Use>
  WITS_INLINE static auto run(const Ai& ai, const Game& scene, std::size_t actor, Places& places,
                              Scratch& scratch, Generator& generator, const Use& use,
                              SearchUse purpose = SearchUse::deciding) {
    using Answer = std::invoke_result_t<const Use&, Begun&>;
    return with_checks<Answer, false>(
        ai, scene, actor, places, scratch, [&](const auto& begin) WITS_INLINE_LAMBDA {
          Begun search = begin(generator.next(), purpose);
          return search.status() ? use(search) : Answer{search.status().error()};
        });
  }

  /// A search that lives in the scratch space, and that the caller must destroy.
  /// If `CopiesPlaces`, the places need not outlive this call.
  template <bool CopiesPlaces, class Places>
  WITS_DETAIL_DISPATCHED static Result<Begun*>
  place(const Ai& ai, const Game& scene, std::size_t actor, Places& places, Scratch& scratch,
        Generator& generator, SearchUse purpose = SearchUse::deciding) {
    static_assert(alignof(Begun) <= Scratch::alignment);
    return with_checks<Result<Begun*>, CopiesPlaces>(
        ai, scene, actor, places, scratch,
        [&](const auto& begin) WITS_DETAIL_DISPATCHED -> Result<Begun*> {
          void* const room = scratch.take<std::byte>(sizeof(Begun)).data();
          if (room == nullptr) {
            return scratch.status().error();
          }
          Begun* const search = ::new (room) Begun(begin(generator.next(), purpose));
          const Status status = search->status();
          if (!status) {
            search->~Begun();
            return status.error();
          }
          return search;
        });
  }

  /// A scene of this size is refused before any scratch space is taken.
  static constexpr bool is_refused(const Capacity& most) {
    return most.units > most_units || (Rules::own_places && most.positions > most_places);
  }

  static constexpr std::size_t scratch_size(const Capacity& most, bool is_in_squad = false) {
    if (is_refused(most)) {
      return Scratch::alignment;
    }
    ByteCount memo_bytes;
    Memos memos;
    detail::take_memos<AnyTurn, Evaluator>(memos, memo_bytes, most, is_in_squad);
    if constexpr (Evaluator::asks_threats) {
      detail::threat_memo(memo_bytes, most.units);
    }
    if constexpr (Evaluator::reads_outlook) {
      static_cast<void>(Outlook{memo_bytes, most});
    }
    return array_bytes<Rules>(most) + memo_bytes.bytes + Begun::Part::scratch_size(most) +
           prepared_bytes(typename Evaluator::MovementModifiers{}, most) +
           prepared_bytes(typename Evaluator::ActionModifiers{}, most) +
           Scratch::padded(sizeof(Begun)) + room_for_own_policies;
  }

  /// Enough for any actor in a scene.
  static Capacity capacity_of(const Game& scene, std::size_t positions) {
    const Options units{fact::units(scene)};
    Capacity most{positions, units.size(),
                  0,         detail::obstacles_in(scene).size(),
                  0,         Rules::template Walls<Width>::count_in(scene),
                  0};
    for (const auto& unit : units) {
      if (!is_refused(most) && kit::is_present(unit)) {
        const auto aims = detail::count_aim_points<Rules>(scene, unit, units.size());
        most.skills = std::clamp(Options{fact::skills(unit)}.size(), most.skills, most_skills);
        most.aim_points = (std::max)(most.aim_points, aims ? *aims : 0);
      }
    }
    if constexpr (fact::charges.known<Game>) {
      most.charges = Options{fact::charges(scene)}.size();
    }
    return most;
  }

private:
  /// Gives `use(begin)` if the request is sound, where `begin(seed, purpose)` makes the search.
  template <class Answer, bool CopiesPlaces, class Places, class Use>
  WITS_INLINE static Answer with_checks(const Ai& ai, const Game& scene, std::size_t actor,
                                        [[maybe_unused]] Places& places, Scratch& scratch,
                                        const Use& use) {
    if (const Status status = detail::check_request(scene, actor); !status) {
      return status.error();
    }
    Result<std::size_t> aim_points = std::size_t{0};
    if constexpr (Rules::AimPoints::has_points) {
      const Options units{fact::units(scene)};
      aim_points = detail::count_aim_points<Rules>(scene, units[actor], units.size());
    }
    if (!aim_points) {
      return aim_points.error();
    }
    const auto use_with = [&](const auto& source) WITS_INLINE_LAMBDA {
      return use([&](std::uint64_t seed, SearchUse purpose) WITS_INLINE_LAMBDA {
        const kit::Lapses lapses{purpose == SearchUse::listing ? 1 : ai.template get<Attention>(),
                                 seed};
        const auto& judge = detail::judge_of(ai, lapses);
        return Begun{
            judge, settings(judge, purpose, lapses), scene, actor, source, *aim_points, scratch,
            seed};
      });
    };
    if constexpr (!Rules::has_map) {
      return use_with(OwnPlaces<NoMap>{});
    } else if constexpr (!Rules::own_places) {
      return places.status() ? use_with(blocks_of(places)) : Answer{places.status().error()};
    } else {
      if constexpr (SurveyedPlace<OwnPlace> && requires { places.status(); }) {
        if (!places.status()) {
          return places.status().error();
        }
      }
      using Element = ElementOf<Places>;
      constexpr bool copies = !std::is_pointer_v<std::remove_cvref_t<Element>> &&
                              (CopiesPlaces || !std::is_lvalue_reference_v<Element>);
      const Options<Places&> listed{places};
      if (listed.size() == 0) {
        return Error{Problem::bad_input, "there are no places: give at least the actor's own"};
      }
      if (listed.size() > most_places) {
        return Error{Problem::over_limit, "a decision has at most 65,536 places"};
      }
      OwnPlaces<OwnPlace> source{scratch, listed.size(), copies};
      const Vec2 start = detail::position_of(Options{fact::units(scene)}[actor]);
      const Status status =
          scratch.status() ? source.template read<Width, copies>(listed, start) : scratch.status();
      if (!status) {
        return status.error();
      }
      const Status centred = source.template check_centres<typename Rules::Metric>();
      return centred ? use_with(source) : Answer{centred.error()};
    }
  }

  WITS_INLINE static SearchSettings<Selector> settings(const auto& ai, SearchUse purpose,
                                                       const kit::Lapses& lapses) {
    const CategoryWeights weights{ai.template get<MovementCategory>(),
                                  ai.template get<TargetCategory>(),
                                  ai.template get<ActionCategory>()};
    return {{ai.template sole<BlendRole, AllCategories>(), weights, Rules::Kind::moves_on},
            ai.template get<Intelligence>(),
            ai.template sole<SelectorRole, NoSelector>(),
            ai.template get<NeutralWeight>(),
            ai.template get<ActingPlaceShare>(),
            ai.template get<StepLimit>(),
            purpose == SearchUse::squad,
            ai.template get<Patience>(),
            lapses};
  }
};

} // namespace wits::tactician::detail
