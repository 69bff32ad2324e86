// Stands in for xsimd 7.6, which has none of the XSIMD_WITH_ macros.
#pragma once

#define XSIMD_VERSION_MAJOR 7
#define XSIMD_VERSION_MINOR 6
