// The code of traces that is no template. With WITS_SEPARATE_TOOLS, include it in exactly one file.
#pragma once

#include <wits/trace/definitions/explain.hpp>
#include <wits/trace/definitions/json.hpp>
#include <wits/trace/definitions/recorder.hpp>
#include <wits/trace/definitions/shrink.hpp>

#if __has_include(<wits/trace/page_source.hpp>)
#include <wits/trace/definitions/page.hpp>
#endif
