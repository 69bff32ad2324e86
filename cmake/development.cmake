# Settings for this project's own programs. None of them reaches a game that links wits.
option(WITS_NATIVE "Build for the instruction set of this machine, up to AVX2" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_library(wits_strict INTERFACE)
target_link_libraries(wits_strict INTERFACE wits::wits)
if(MSVC)
  target_compile_options(wits_strict INTERFACE /W4 /permissive-)
else()
  target_compile_options(wits_strict INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
    $<$<CXX_COMPILER_ID:Clang>:-Wreserved-identifier>)
endif()

foreach(library wits_profile_compiled wits_trace_compiled)
  if(TARGET ${library})
    target_compile_options(${library} PRIVATE $<TARGET_PROPERTY:wits_strict,INTERFACE_COMPILE_OPTIONS>)
    set_target_properties(${library} PROPERTIES
      CXX_STANDARD 20 CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF EXPORT_COMPILE_COMMANDS ON)
  endif()
endforeach()

add_library(wits_development INTERFACE)
target_link_libraries(wits_development INTERFACE wits_strict)
if(WITS_NATIVE)
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-march=native wits_has_march_native)
  if(wits_has_march_native)
    target_compile_options(wits_development INTERFACE -march=native)
  endif()
  # The published figures and the hand-written baselines are for AVX2. scripts/portability runs AVX-512.
  if(wits_has_march_native AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(wits_development INTERFACE -mno-avx512f)
  endif()
endif()

# libtcod is a reference for the board's tests and a baseline for its benchmarks.
function(wits_find_tcod)
  if(NOT TARGET wits_tcod)
    find_library(WITS_TCOD_LIBRARY tcod REQUIRED)
    find_path(WITS_TCOD_INCLUDE_DIR libtcod/fov.h REQUIRED)
    add_library(wits_tcod INTERFACE)
    target_include_directories(wits_tcod SYSTEM INTERFACE ${WITS_TCOD_INCLUDE_DIR})
    target_link_libraries(wits_tcod INTERFACE ${WITS_TCOD_LIBRARY})
  endif()
endfunction()
