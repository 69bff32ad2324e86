# Joins the inspector's sources into <wits/trace/page_source.hpp>, again whenever one changes.

# Appends a file to a list of string literals. MSVC takes at most 16 kB in each.
function(wits_append_literal variable file)
  set(path ${PROJECT_SOURCE_DIR}/policies/wits/trace/page/${file})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} text)
  # The modules become one, so they need no imports, and no two may declare one name.
  string(REGEX REPLACE "\nimport [^;]*;" "" text "${text}")
  set(${variable} "${${variable}}R\"page(${text})page\"sv,\n" PARENT_SCOPE)
endfunction()

function(wits_embed_inspector)
  foreach(sheet base layout header field teams options why weights)
    wits_append_literal(styles style/${sheet}.css)
  endforeach()
  # Each module comes after those that it imports.
  foreach(module trace figures terms rows tests picks listed scores unpack bundles analysis limits
      edits address profile oddities forecast flip influence comparison formulas)
    wits_append_literal(scripts model/${module}.js)
  endforeach()
  foreach(module dom colours camera terrain labels units parties course legend field ranking
      sentence table remarks candidates why knob weights export finder)
    wits_append_literal(scripts view/${module}.js)
  endforeach()
  foreach(module inspector router keyboard main)
    wits_append_literal(scripts ${module}.js)
  endforeach()
  wits_append_literal(page page.html)

  set(cut ")page\"sv,\n")
  set(resume "R\"page(")
  string(REPLACE "<!-- styles -->" "<style>${cut}${styles}${resume}</style>" page "${page}")
  string(REPLACE "<!-- scripts -->"
    "<script type=\"module\">${cut}${scripts}${resume}</script>" page "${page}")
  string(REPLACE "<!-- trace -->" "<script id=\"trace\" type=\"application/json\">${cut}};
inline constexpr std::array page_after_trace{\n${resume}</script>" page "${page}")

  set(root ${PROJECT_BINARY_DIR}/generated)
  set(header ${root}/wits/trace/page_source.hpp)
  file(CONFIGURE OUTPUT ${header} @ONLY CONTENT [[
// Made by cmake/inspector.cmake from the files in wits/trace/page. Edit those.
#pragma once

#include <array>
#include <string_view>

namespace wits::trace::detail {
using std::string_view_literals::operator""sv;
inline constexpr std::array page_before_trace{
@page@};
} // namespace wits::trace::detail
]])
  target_sources(wits_trace INTERFACE FILE_SET HEADERS BASE_DIRS ${root} FILES ${header})
endfunction()

wits_embed_inspector()
