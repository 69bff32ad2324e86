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
#endif
