// Checks a request for a decision, and begins the search that an AI needs for it.
#pragma once

#include <wits/core/dispatch.hpp>
#include <wits/core/options.hpp>
#include <wits/core/result.hpp>
#include <wits/tactician/detail/fact_checks.hpp>
#include <wits/tactician/detail/listing.hpp>
#include <wits/tactician/detail/scoring/policy_evaluator.hpp>
#include <wits/tactician/detail/search/search.hpp>
#include <wits/tactician/pattern.hpp>
#include <wits/tactician/scratch_size.hpp>

#include <cstddef>
#include <new>
#include <type_traits>

namespace wits::tactician::detail {

/// Any range of a game's own places.
template <class Places>
concept PlaceRange = !std::is_convertible_v<Places, const Pattern&> && List<Places>;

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
  if (Options{fact::skills(unit)}.size() > most_skills) {
    return Error{Problem::over_limit, "a unit has at most 256 skills"};
  }
  return {};
}

/// `OwnPlace` is the type of the game's places, or void for a Pattern.
template <class Ai, class Native, class Game, class OwnPlace>
class Request {
  using Policies = typename Ai::Members;

  template <class Role, class Default>
  using Sole = typename Flattened<Matching<Role, Policies>, Default>::template At<0>;
  using Selector = Sole<SelectorRole, NoSelector>;
  using Width = Sole<LaneWidthRole, Native>;
  using Evaluated = typename Sealed<Matching<IsEvaluated, Policies>>::Type;

public:
  using Rules = typename RulesAmong<Policies, OwnPlace>::Type;
  using AnyTurn = TurnUnder<Game, Rules>;
  using Evaluator = PolicyEvaluator<Evaluated, AnyTurn>;
  using Begun = Search<Width, AnyTurn, Evaluator, Selector>;

  /// What `use(search)` gives, or the reason why no search could begin.
  template <class Places, class Use>
  WITS_INLINE static auto run(const Ai& ai, const Game& scene, std::size_t actor, Places& places,
                              Scratch& scratch, Generator& generator, const Use& use) {
    using Answer = std::invoke_result_t<const Use&, Begun&>;
    return with_checks<Answer, false>(
        ai, scene, actor, places, scratch, [&](const auto& begin) WITS_INLINE_LAMBDA {
          Begun search = begin(generator.next());
          return search.status() ? use(search) : Answer{search.status().error()};
        });
  }

  /// A search that lives in the scratch space, and that the caller must destroy.
  /// If `CopiesPlaces`, the places need not outlive this call.
  template <bool CopiesPlaces, class Places>
  static Result<Begun*> place(const Ai& ai, const Game& scene, std::size_t actor, Places& places,
                              Scratch& scratch, Generator& generator) {
    static_assert(alignof(Begun) <= Scratch::alignment);
    return with_checks<Result<Begun*>, CopiesPlaces>(
        ai, scene, actor, places, scratch, [&](const auto& begin) -> Result<Begun*> {
          void* const room = scratch.take<std::byte>(sizeof(Begun)).data();
          if (room == nullptr) {
            return scratch.status().error();
          }
          Begun* const search = ::new (room) Begun(begin(generator.next()));
          const Status status = search->status();
          if (!status) {
            search->~Begun();
            return status.error();
          }
          return search;
        });
  }

  static constexpr std::size_t scratch_size(const Capacity& most) {
    return array_bytes<Rules, kept_outcomes<AnyTurn>>(most) +
           prepared_bytes(typename Evaluator::MovementModifiers{}, most) +
           prepared_bytes(typename Evaluator::ActionModifiers{}, most) +
           Scratch::padded(sizeof(Begun)) + room_for_own_policies;
  }

  /// Enough for any actor in a scene.
  static Capacity capacity_of(const Game& scene, std::size_t positions) {
    const Options units{fact::units(scene)};
    Capacity most{positions, units.size(),
                  0,         detail::obstacles_in(scene).size(),
                  0,         detail::walls_in<Rules>(scene).size(),
                  0};
    for (const auto& unit : units) {
      if (kit::is_present(unit)) {
        const auto aims = detail::count_aim_points<Rules>(scene, unit, units.size());
        most.skills = (std::max)(most.skills, Options{fact::skills(unit)}.size());
        most.aim_points = (std::max)(most.aim_points, aims ? *aims : 0);
      }
    }
    if constexpr (fact::charges.known<Game>) {
      most.charges = Options{fact::charges(scene)}.size();
    }
    return most;
  }

private:
  /// Gives `use(begin)` if the request is sound, where `begin(seed)` makes the search.
  template <class Answer, bool CopiesPlaces, class Places, class Use>
  WITS_INLINE static Answer with_checks(const Ai& ai, const Game& scene, std::size_t actor,
                                        Places& places, Scratch& scratch, const Use& use) {
    static_assert(detail::check_facts<AnyTurn, typename Evaluator::ActionModifiers>());
    if (const Status status = detail::check_request(scene, actor); !status) {
      return status.error();
    }
    Result<std::size_t> aim_points = std::size_t{0};
    if constexpr (Rules::has.ground_aim) {
      const Options units{fact::units(scene)};
      aim_points = detail::count_aim_points<Rules>(scene, units[actor], units.size());
    }
    if (!aim_points) {
      return aim_points.error();
    }
    const auto use_with = [&](const auto& source) WITS_INLINE_LAMBDA {
      return use([&](std::uint64_t seed) WITS_INLINE_LAMBDA {
        return WITS_DETAIL_FOR_WIDTH(
            Width, Begun{ai, settings(ai), scene, actor, source, *aim_points, scratch, seed});
      });
    };
    if constexpr (!Rules::has.own_places) {
      return places.status() ? use_with(tiling_of(places)) : Answer{places.status().error()};
    } else {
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
          scratch.status()
              ? WITS_DETAIL_FOR_WIDTH(Width, source.template read<Width, copies>(listed, start))
              : scratch.status();
      if (!status) {
        return status.error();
      }
      const Status centred = source.template check_centres<typename Rules::Metric>();
      return centred ? use_with(source) : Answer{centred.error()};
    }
  }

  WITS_INLINE static SearchSettings<Selector> settings(const Ai& ai) {
    const CategoryWeights weights{ai.template get<MovementCategory>(),
                                  ai.template get<TargetCategory>(),
                                  ai.template get<ActionCategory>()};
    return {{ai.template sole<BlendRole, AllCategories>(), weights, Rules::has.move_after_acting},
            ai.template get<Intelligence>(),
            ai.template sole<SelectorRole, NoSelector>(),
            ai.template get<NeutralWeight>(),
            ai.template get<ActingPlaceShare>()};
  }
};

} // namespace wits::tactician::detail
