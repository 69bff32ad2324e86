// The code of profiles and traces that is no template, compiled once for all the games.
#include <wits/profile/definitions.hpp>
#include <wits/trace/definitions.hpp>
