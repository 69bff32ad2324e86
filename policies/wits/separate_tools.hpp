// The optional tools are header-only, unless the whole program defines WITS_SEPARATE_TOOLS. Their
// headers then only declare the code that is no template, and one file of the game's compiles it,
// by including <wits/profile/definitions.hpp> and <wits/trace/definitions.hpp>.
#pragma once

#ifdef WITS_SEPARATE_TOOLS
#define WITS_DETAIL_TOOL
#else
#define WITS_DETAIL_TOOL inline
#endif
