// <X11/Xlib.h> defines `Status` as a macro for `int`, which would hide wits::Status. This makes it
// an alias of the same meaning. There is no include guard, as Xlib may come between two kits.
#if defined(Status) && defined(X_PROTOCOL)
#undef Status
using Status = int;
#define Status Status
#endif
