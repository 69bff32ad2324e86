// The code of profiles that is no template. With WITS_SEPARATE_TOOLS, include it in exactly one
// file.
#pragma once

#include <wits/profile/definitions/apply.hpp>
#include <wits/profile/definitions/read.hpp>
