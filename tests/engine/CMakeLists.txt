# Every header, in two files of one program, built as a game engine would build it.
add_library(wits_engine_flags INTERFACE)
target_link_libraries(wits_engine_flags INTERFACE wits_development)
if(MSVC)
  target_compile_options(wits_engine_flags INTERFACE /EHs-c- /GR-)
else()
  file(STRINGS flags.txt flags)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS flags.txt)
  target_compile_options(wits_engine_flags INTERFACE ${flags})
endif()

set(headers "")
foreach(target wits_core wits wits_profile wits_trace wits_tuner)
  list(APPEND headers "$<FILTER:$<TARGET_PROPERTY:${target},HEADER_SET>,EXCLUDE,_macros.hpp$>")
endforeach()
file(GENERATE OUTPUT every_header.hpp CONTENT "\
#include \"${CMAKE_CURRENT_SOURCE_DIR}/standard_library.hpp\"
#include \"${CMAKE_CURRENT_SOURCE_DIR}/macros.hpp\"
#include \"$<JOIN:${headers},\"\n#include \">\"
static_assert(min(1, 2) < max(1, 2));
")
file(GENERATE OUTPUT second_file.cpp CONTENT "")

add_library(wits_engine_headers INTERFACE)
# The tools are plain includes here, as in a build without CMake. tests/install links them.
target_link_libraries(wits_engine_headers INTERFACE
  wits_engine_flags wits::profile wits::trace wits::tuner)
target_compile_options(wits_engine_headers INTERFACE -UWITS_DETAIL_LINKED_TOOLS)
target_compile_definitions(wits_engine_headers INTERFACE WITS_FORCE_SIMD WITS_NO_FORCED_INLINING)
set(every_header ${CMAKE_CURRENT_BINARY_DIR}/every_header.hpp)
target_compile_options(wits_engine_headers INTERFACE
  "$<IF:$<BOOL:${MSVC}>,/FI${every_header},-O0;--include=${every_header}>")

add_library(wits_engine_second_file OBJECT ${CMAKE_CURRENT_BINARY_DIR}/second_file.cpp)
target_link_libraries(wits_engine_second_file PUBLIC wits_engine_headers)
# It holds no code of its own for clang-tidy to read.
set_target_properties(wits_engine_second_file PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_executable(test-engine game.cpp)
target_link_libraries(test-engine PRIVATE wits_engine_second_file)
set_target_properties(test-engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
wits_add_command_test("engine: every header in two files, with an engine's flags and macros"
  COMMAND test-engine PRINTS "^0 checks failed\nthe game's own assert fired 1 time\n$")

# A file that includes a header with these flags must be refused, in these words.
function(wits_add_refusal name words)
  add_test(NAME "engine: ${name} is refused"
    COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -O1 -S -o - -I${PROJECT_SOURCE_DIR}/include ${ARGN}
      -x c++ ${PROJECT_SOURCE_DIR}/include/wits/core/requirements.hpp)
  set_tests_properties("engine: ${name} is refused" PROPERTIES
    ENVIRONMENT "CPATH=;CPLUS_INCLUDE_PATH=" PASS_REGULAR_EXPRESSION "error.*wits: ${words}")
endfunction()
if(NOT MSVC)
  wits_add_refusal("fast math" "-ffast-math .* gives wrong scores" -ffast-math)
  wits_add_refusal("finite math" "-ffinite-math-only" -ffinite-math-only)
  wits_add_refusal("unsafe math" "-funsafe-math-optimizations" -funsafe-math-optimizations)
  wits_add_refusal("reciprocal math" "-funsafe-math-optimizations" -freciprocal-math)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    wits_add_refusal("math without NaN" "a part of -ffast-math" -fno-honor-nans)
  endif()
  wits_add_refusal("fast math that keeps NaN" "-f" -ffast-math -fno-finite-math-only)
  wits_add_refusal("MSVC's fast math" "/fp:fast .*FPSemanticsMode.Precise.*PrivatePCHHeaderFile" -D_M_FP_FAST)
  wits_add_refusal("xsimd 7.6" "this xsimd is too old" -I${CMAKE_CURRENT_SOURCE_DIR}/old_xsimd
    -DWITS_FORCE_SIMD -DWITS_USE_XSIMD -include wits/core/lanes.hpp)
  wits_add_refusal("C++17" "this library needs C..20" -std=c++17)
  wits_add_refusal("a build without Boost" "please install Boost" -nostdinc -I.)
endif()

if(NOT MSVC)
  set(compiler -DCOMPILER=${CMAKE_CXX_COMPILER}
    "-DINCLUDES=$<JOIN:$<TARGET_PROPERTY:wits_test_support,INCLUDE_DIRECTORIES>,$<SEMICOLON>>")
  add_test(NAME "engine: slips in a game's types are each refused"
    COMMAND ${CMAKE_COMMAND} ${compiler} -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/compiled/slips.cpp
      -DFLAGS=$<$<STREQUAL:${CMAKE_CXX_COMPILER_ID},Clang>:-ferror-limit=0>
      -P ${CMAKE_CURRENT_SOURCE_DIR}/expect_refusals.cmake)
endif()

# Clang can lay classes out as clang-cl does, while it reads this system's standard library.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_SYSTEM_NAME STREQUAL "Linux"
    AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  list(TRANSFORM CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES PREPEND -isystem OUTPUT_VARIABLE system)
  add_test(NAME "engine: an AI stores only its tunable numbers under Microsoft's ABI"
    COMMAND ${CMAKE_CXX_COMPILER} --target=x86_64-pc-windows-msvc -std=c++20 -fsyntax-only -w
      -fno-ms-compatibility -fno-ms-extensions -fgnuc-version=4.2.1 -U_MSC_VER -U_WIN32 -U_WIN64
      -D_GNU_SOURCE -nostdinc ${system} -I${PROJECT_SOURCE_DIR}/include
      ${CMAKE_CURRENT_SOURCE_DIR}/compiled/sizes.cpp)
endif()

add_subdirectory(army)
add_subdirectory(dispatch)
