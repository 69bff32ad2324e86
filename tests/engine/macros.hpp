// What Unreal Engine, <windows.h> and X11 have defined by the time that a game includes wits.
#pragma once

#if __has_include(<X11/Xlib.h>)
#include <X11/Xlib.h>
#endif

namespace engine {
inline int failed_checks = 0;
}

// NOLINTBEGIN(bugprone-macro-parentheses)
// A statement, as Unreal's is, so that no call or declaration of the same name can slip through.
#define check(condition)                                                                           \
  {                                                                                                \
    if (!(condition)) {                                                                            \
      ++engine::failed_checks;                                                                     \
    }                                                                                              \
  }
#define verify(condition) check(condition)
#define ensure(condition) (!!(condition) || ++engine::failed_checks == 0)
#define PI (3.1415926535897932F)

#ifndef min
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#endif
#ifndef near
#define near
#define far
#endif
#ifndef small
#define small char
#endif
// NOLINTEND(bugprone-macro-parentheses)

// [assert]
#define WITS_ASSERT(condition, message) check(condition)
// [/assert]
