// Sets aside the macros of Unreal, Windows and X11 while another library's header is read.
// Follow that header with <wits/core/restore_macros.hpp>. The pair does not nest.
#define WITS_DETAIL_MACROS_SUSPENDED

// libstdc++ cannot live with min and max, and its first header drops them. They must stay dropped.
#include <cstddef>

#pragma push_macro("check")
#pragma push_macro("verify")
#pragma push_macro("ensure")
#pragma push_macro("min")
#pragma push_macro("max")
#pragma push_macro("near")
#pragma push_macro("far")
#pragma push_macro("small")
#pragma push_macro("PI")
#pragma push_macro("Bool")
#pragma push_macro("True")
#pragma push_macro("False")
#pragma push_macro("None")

#undef check
#undef verify
#undef ensure
#undef min
#undef max
#undef near
#undef far
#undef small
#undef PI
#undef Bool
#undef True
#undef False
#undef None
