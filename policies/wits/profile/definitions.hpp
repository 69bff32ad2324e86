// The code of profiles that is no template. See <wits/separate_tools.hpp>.
#pragma once

#include <wits/profile/definitions/apply.hpp>
#include <wits/profile/definitions/read.hpp>
#include <wits/profile/definitions/sheet.hpp>
#include <wits/profile/definitions/write.hpp>
