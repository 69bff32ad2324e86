// Compile-time checks that a struct or an enumeration still begins as it did.
#pragma once

#include <boost/preprocessor/seq/enum.hpp>
#include <boost/preprocessor/seq/transform.hpp>
#include <boost/preprocessor/variadic/to_seq.hpp>

#include <cstddef>
#include <utility>

namespace released {

template <class Type>
struct Member {
  std::size_t offset;
};

/// Whether these are the struct's first members, in this order, so that a game may still initialise
/// it by position. The offsets show that each follows the last, and the initialisation shows that
/// nothing has been put into the padding between them.
template <class Struct, class... Types>
consteval bool begins_with(Member<Types>... members) {
  std::size_t end = 0;
  const auto follows = [&end](std::size_t offset, std::size_t size, std::size_t alignment) {
    const std::size_t expected = (end + alignment - 1) / alignment * alignment;
    end = offset + size;
    return offset == expected;
  };
  return (follows(members.offset, sizeof(Types), alignof(Types)) && ...) &&
         requires { Struct{std::declval<Types>()...}; };
}

consteval bool count_from_zero(auto... enumerators) {
  int next = 0;
  return ((static_cast<int>(enumerators) == next++) && ...);
}

} // namespace released

#define MEMBER_OF(step, Struct, name)                                                              \
  released::Member<decltype(Struct::name)> { offsetof(Struct, name) }
#define BEGINS_WITH(Struct, ...)                                                                   \
  released::begins_with<Struct>(BOOST_PP_SEQ_ENUM(                                                 \
      BOOST_PP_SEQ_TRANSFORM(MEMBER_OF, Struct, BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__))))
#define HOLD_ORDER(Struct, ...)                                                                    \
  static_assert(BEGINS_WITH(Struct, __VA_ARGS__), "add a new member only at the end of " #Struct)
