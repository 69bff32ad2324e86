// Recording decisions, and showing them as text, as JSON and as a page. Link wits::trace.
#pragma once

#include <wits/trace/explain.hpp>
#include <wits/trace/json.hpp>
#include <wits/trace/recorder.hpp>
#include <wits/trace/shrink.hpp>

// CMake makes the page's source. Without it, everything but inspector_page() is here.
#if __has_include(<wits/trace/page_source.hpp>)
#include <wits/trace/page.hpp>
#endif
