// Compiled for Microsoft's ABI, under which a class folds only one of its empty bases away.
#include <wits/core/ai.hpp>
#include <wits/core/combinators.hpp>

template <class... Policies>
struct Kit : wits::Ai<Kit, Policies...> {};
struct A {};
struct B {};
struct C {};
struct D {};

using wits::Fixed;
using wits::Tunable;

static_assert(std::is_empty_v<Kit<Fixed<A, 1>, D>>);
static_assert(sizeof(Kit<Fixed<A, 1>, Tunable<B, 1>, Fixed<C, 2>, D>) == sizeof(float));
static_assert(sizeof(Kit<Tunable<A, 1>, B, Tunable<wits::Sum<Fixed<C, 2>, Tunable<D, 1>>, 1>>) ==
              3 * sizeof(float));
