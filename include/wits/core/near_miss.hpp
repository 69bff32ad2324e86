// Finds what a game probably meant as a fact, where a policy could not read one.
#pragma once

#include <wits/core/adapter.hpp>
#include <wits/core/warning.hpp>

#include <cstddef>
#include <type_traits>

namespace wits::core_detail {

/// Whether a function gives a value from this many arguments.
template <std::size_t Count, class Value, class... Parameters>
std::bool_constant<!std::is_void_v<Value> && sizeof...(Parameters) == Count>
    returns_value(Value (*)(Parameters...));
template <std::size_t Count, class Value, class Owner, class... Parameters>
std::bool_constant<!std::is_void_v<Value> && sizeof...(Parameters) == Count>
    returns_value(Value (Owner::*)(Parameters...));
template <std::size_t Count, class Value, class Owner, class... Parameters>
std::bool_constant<!std::is_void_v<Value> && sizeof...(Parameters) == Count>
returns_value(Value (Owner::*)(Parameters...) const);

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

// Only g++ can list a class's bases. Elsewhere a base shows itself as the first element of an
// aggregate, or as the class that declares one of the facts that the kits cannot do without.
template <class Test, class Type>
struct ConvertsToBase {
  template <class Base>
    requires(std::is_base_of_v<Base, Type> && !std::is_same_v<Base, Type> &&
             Test::template holds<Base>)
  operator Base() const;
};

template <class Test, class Type, class Member, class Owner>
  requires(!std::is_same_v<Owner, Type> && Test::template holds<Owner>)
void is_inherited(Member Owner::*);

template <class Test, class Type>
concept FirstBasePasses = std::is_aggregate_v<Type> && requires {
  Type{ConvertsToBase<Test, Type>{}};
} && !requires { Type{ConvertsToBase<Test, void>{}}; };

#define WITS_DETAIL_DECLARES(name) requires { core_detail::is_inherited<Test, Type>(&Type::name); }
template <class Test, class Type>
concept DeclaringBasePasses =
    WITS_DETAIL_DECLARES(units) || WITS_DETAIL_DECLARES(creatures) ||
    WITS_DETAIL_DECLARES(health) || WITS_DETAIL_DECLARES(team) || WITS_DETAIL_DECLARES(position) ||
    WITS_DETAIL_DECLARES(range) || WITS_DETAIL_DECLARES(cost) || WITS_DETAIL_DECLARES(power) ||
    WITS_DETAIL_DECLARES(damage) || WITS_DETAIL_DECLARES(columns);
#undef WITS_DETAIL_DECLARES

template <class Test, class Type>
struct SomeBasePasses
    : std::bool_constant<DeclaringBasePasses<Test, Type> || FirstBasePasses<Test, Type>> {};

#endif

template <class Lookup, class Type>
concept BaseAdapterNames = CompleteClass<Type> && SomeBasePasses<HasAdapter, Type>::value &&
                           SomeBasePasses<AdapterNames<Lookup>, Type>::value;

/// Warns of a member, or an Adapter's function, that has the name of a fact that was not found.
template <class Lookup, class Subject, class... Arguments>
constexpr void warn_of_near_miss() {
  if constexpr (HasMemberNamed<Lookup, Subject> || AdapterNames<Lookup>::template holds<Subject>) {
    kit::warn<typename Lookup::CannotBeRead, Subject>();
  } else if constexpr (!Derivable<Subject>) {
    if constexpr (Lookup::template names_one<Subject> ||
                  Lookup::template callable<Subject&, Arguments...>) {
      kit::warn<typename Lookup::CannotBeRead, Subject>();
    }
  }
}

WITS_DEFINE_WARNING(ThirdCoordinate, z,
                    "this position has a third coordinate, but only the facts `x` and `y` are "
                    "read: name the two that lie on the ground, as in WITS_GROUND_PLANE(glm::vec3, "
                    "x, z); or WITS_GROUND_PLANE(FVector, X, Y);");

template <class Position>
concept HasThirdCoordinate = requires(const Position& position) { position.z; } ||
                             requires(const Position& position) { position.z(); } ||
                             requires(const Position& position) { position.Z; };

/// Called where no Adapter gives the fact `y`. An Adapter that gives `x` has chosen a plane.
template <class Position>
constexpr void warn_of_third_coordinate() {
  if constexpr (HasThirdCoordinate<Position> &&
                !requires(const Position& position) { Adapter<Position>::x(position); }) {
    kit::warn<ThirdCoordinate, Position>();
  }
}

} // namespace wits::core_detail
