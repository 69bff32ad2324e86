// Brings back what <wits/core/suspend_macros.hpp> set aside.
#ifdef WITS_DETAIL_MACROS_SUSPENDED
#undef WITS_DETAIL_MACROS_SUSPENDED

#pragma pop_macro("check")
#pragma pop_macro("verify")
#pragma pop_macro("ensure")
#pragma pop_macro("min")
#pragma pop_macro("max")
#pragma pop_macro("near")
#pragma pop_macro("far")
#pragma pop_macro("small")
#pragma pop_macro("PI")
#pragma pop_macro("Bool")
#pragma pop_macro("True")
#pragma pop_macro("False")
#pragma pop_macro("None")
#endif
