// The code of traces that is no template. See <wits/separate_tools.hpp>.
#pragma once

#include <wits/trace/definitions/explain.hpp>
#include <wits/trace/definitions/json.hpp>
#include <wits/trace/definitions/knob_list.hpp>
#include <wits/trace/definitions/recorder.hpp>
#include <wits/trace/definitions/shrink.hpp>
#include <wits/trace/definitions/terms.hpp>

#if __has_include(<wits/trace/page_source.hpp>)
#include <wits/trace/definitions/page.hpp>
#endif
