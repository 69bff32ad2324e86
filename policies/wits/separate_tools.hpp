// Where the tools' code that is no template is compiled. CMake's targets compile it once. Another
// build may do the same: it defines WITS_SEPARATE_TOOLS for the whole program, and one file
// includes <wits/profile/definitions.hpp> and <wits/trace/definitions.hpp>. Otherwise it is inline.
#pragma once

// libstdc++'s debug mode changes the layout of containers, and a game may set it for one target.
#if defined(WITS_SEPARATE_TOOLS) || (defined(WITS_DETAIL_LINKED_TOOLS) && !defined(_GLIBCXX_DEBUG))
#define WITS_DETAIL_TOOL
#else
#define WITS_DETAIL_TOOL inline
#define WITS_DETAIL_INLINE_TOOLS
#endif
