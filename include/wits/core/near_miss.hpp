// Finds what a game probably meant as a fact, where a policy could not read one.
#pragma once

#include <wits/core/adapter.hpp>

#include <cstdint>
#include <type_traits>

namespace wits::core_detail {

template <std::uint64_t Key, class Member, class Owner>
  requires is_ignored<Owner, Key>
void is_ignored_in_owner(Member Owner::*);

template <class Type>
concept CompleteClass = std::is_class_v<Type> && requires { sizeof(Type); };

template <class Type>
concept Derivable = CompleteClass<Type> && !std::is_final_v<Type>;

/// `Named` has one member. Its name is ambiguous here exactly when `Type` has a member of that name
/// too, even one that is private, overloaded or a template.
template <class Type, class Named>
class NameClash : public Type, public Named {
  ~NameClash(); // An implicit one could be deleted, which a virtual destructor in `Type` forbids.
};

template <class Lookup, class Type>
concept HasMemberNamed =
    Derivable<Type> && !Lookup::template names_one<NameClash<Type, typename Lookup::Named>>;

template <class Type>
concept Adapted =
    !requires { requires std::is_same_v<typename Adapter<Type>::NotSpecialisedFor, Type>; };

template <class Lookup>
struct AdapterNames {
  template <class Type>
  static constexpr bool holds = requires {
    requires Adapted<Type>;
    requires HasMemberNamed<Lookup, Adapter<Type>>;
  };
};

struct HasAdapter {
  template <class Type>
  static constexpr bool holds = Adapted<Type>;
};

#if defined(__GNUC__) && !defined(__clang__)

template <class Test, class... Bases>
inline constexpr bool any_passes = (Test::template holds<Bases> || ...);

template <class Test, class Type>
struct SomeBasePasses : std::bool_constant<any_passes<Test, __bases(Type)...>> {};

#else

// Only g++ can list a class's bases. Elsewhere a base shows itself as an element of an aggregate,
// or as the class that declares one of the facts that the kits read most.
template <class Test, class Type>
struct ConvertsToBase {
  template <class Base>
    requires(std::is_base_of_v<Base, Type> && !std::is_same_v<Base, Type> &&
             Test::template holds<Base>)
  operator Base() const;
};

struct AnyClass {
  template <class Type>
  static constexpr bool holds = true;
};

/// Tries each direct base of an aggregate in turn. `Earlier` stand for the bases before it.
template <class Test, class Type, class... Earlier>
consteval bool aggregate_base_passes() {
  using AnyBase = ConvertsToBase<AnyClass, Type>;
  // NOLINTNEXTLINE(bugprone-branch-clone): the first case must be ruled out before the others
  if constexpr (requires { Type{Earlier{}..., ConvertsToBase<Test, void>{}}; }) {
    return false; // This element is made from anything, as a std::any is.
  } else if constexpr (requires { Type{Earlier{}..., ConvertsToBase<Test, Type>{}}; }) {
    return true;
  } else if constexpr (requires { Type{Earlier{}..., AnyBase{}}; }) {
    return aggregate_base_passes<Test, Type, Earlier..., AnyBase>();
  } else {
    return false;
  }
}

template <class Test, class Type>
concept AggregateBasePasses = std::is_aggregate_v<Type> && aggregate_base_passes<Test, Type>();

template <class Test, class Type, class Member, class Owner>
  requires(!std::is_same_v<Owner, Type> && Test::template holds<Owner>)
void is_inherited(Member Owner::*);

#define WITS_DETAIL_DECLARES(name) requires { core_detail::is_inherited<Test, Type>(&Type::name); }
template <class Test, class Type>
concept DeclaringBasePasses =
    WITS_DETAIL_DECLARES(units) || WITS_DETAIL_DECLARES(creatures) ||
    WITS_DETAIL_DECLARES(health) || WITS_DETAIL_DECLARES(team) || WITS_DETAIL_DECLARES(position) ||
    WITS_DETAIL_DECLARES(range) || WITS_DETAIL_DECLARES(cost) || WITS_DETAIL_DECLARES(power) ||
    WITS_DETAIL_DECLARES(damage) || WITS_DETAIL_DECLARES(columns) || WITS_DETAIL_DECLARES(x) ||
    WITS_DETAIL_DECLARES(skills) || WITS_DETAIL_DECLARES(moves) || WITS_DETAIL_DECLARES(abilities);
#undef WITS_DETAIL_DECLARES

template <class Test, class Type>
struct SomeBasePasses
    : std::bool_constant<DeclaringBasePasses<Test, Type> || AggregateBasePasses<Test, Type>> {};

#endif

template <class Lookup, class Type>
concept BaseAdapterNames = CompleteClass<Type> && SomeBasePasses<HasAdapter, Type>::value &&
                           SomeBasePasses<AdapterNames<Lookup>, Type>::value;

/// Whether a type or its Adapter has a member with the name of a fact. A final class shows only a
/// public one.
template <class Lookup, class Subject, class... Arguments>
concept NamesFact =
    HasMemberNamed<Lookup, Subject> || AdapterNames<Lookup>::template holds<Subject> ||
    Lookup::template names_one<Adapter<Subject>> ||
    (!Derivable<Subject> &&
     (Lookup::template names_one<Subject> || Lookup::template callable<Subject&, Arguments...> ||
      Lookup::template callable<Subject&>));

template <class Position>
concept HasThirdCoordinate = requires(const Position& position) { position.z; } ||
                             requires(const Position& position) { position.z(); } ||
                             requires(const Position& position) { position.Z; } ||
                             requires(const Position& position) { position.Z(); };

/// Called where no Adapter gives the fact `y`. An Adapter that gives `x` has chosen a plane.
template <class Position>
constexpr void refuse_third_coordinate() {
  if constexpr (HasThirdCoordinate<Position> &&
                !requires(const Position& position) { Adapter<Position>::x(position); }) {
    static_assert(is_ignored<Position, key_of("z")>,
                  "wits: this position has a third coordinate, and the kits work on a plane: name "
                  "the two that lie on the ground, as in WITS_GROUND_PLANE(glm::vec3, x, z); or "
                  "WITS_GROUND_PLANE(FVector, X, Y);");
  }
}

} // namespace wits::core_detail
