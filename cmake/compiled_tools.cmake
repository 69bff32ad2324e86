# Compiles a tool's code that is no template, once, with the game's compiler and its directory's flags.
# The build and the installed package both include this. Only a target that links the tool builds it.
function(wits_compile_once name tool dependency)
  set(library wits_${name}_compiled)
  if(NOT TARGET ${library})
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${library}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "#include <wits/${name}/definitions.hpp>\n")
    add_library(${library} STATIC EXCLUDE_FROM_ALL ${source})
    set_target_properties(${library} PROPERTIES
      POSITION_INDEPENDENT_CODE ON EXPORT_COMPILE_COMMANDS OFF)
    target_link_libraries(${library} PRIVATE wits::wits ${dependency})
    target_include_directories(${library} PRIVATE
      $<TARGET_PROPERTY:${tool},INTERFACE_INCLUDE_DIRECTORIES>)
    target_compile_definitions(${library} PRIVATE WITS_DETAIL_LINKED_TOOLS)
    # A game may use fast math in all but the files that include wits.
    target_compile_options(${library} PRIVATE
      "$<IF:$<BOOL:${MSVC}>,/fp:precise;/utf-8,-fno-fast-math>")
  endif()
  target_link_libraries(${tool} INTERFACE $<BUILD_INTERFACE:${library}>)
  target_compile_definitions(${tool} INTERFACE $<BUILD_INTERFACE:WITS_DETAIL_LINKED_TOOLS>)
endfunction()
