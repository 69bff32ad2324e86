# A game on an engine's types, in which one file names the AIs and another calls them by handle.
find_path(X11_HEADERS X11/Xlib.h)
if(NOT X11_HEADERS OR MSVC)
  message(STATUS "The engine tests of handles are left out; to have them, install libx11-dev")
  return()
endif()

file(READ expected.txt expected)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS expected.txt)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# These programs choose their own instruction sets, so they take nothing from wits_development.
function(wits_add_army_object name source)
  add_library(${name} OBJECT ${source})
  target_link_libraries(${name} PRIVATE wits::wits)
  target_include_directories(${name} PRIVATE ../..)
  target_include_directories(${name} SYSTEM PRIVATE ${X11_HEADERS})
  target_compile_options(${name} PRIVATE ${flags} ${ARGN})
endfunction()
wits_add_army_object(wits_army_minds minds.cpp)
wits_add_army_object(wits_army_game game.cpp -ffast-math)

# Mixing instruction sets is promised only for optimised builds.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64"
    AND CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize|march")
  wits_add_army_object(wits_army_minds_avx2 minds.cpp -mavx2 -Dmake_minds=make_minds_for_avx2)
  set_target_properties(wits_army_minds_avx2 PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  set(avx2 $<TARGET_OBJECTS:wits_army_minds_avx2>)
endif()

# The AVX2 object comes first, so that the linker prefers its copy of any symbol that is shared.
add_executable(test-army ${avx2} $<TARGET_OBJECTS:wits_army_minds> $<TARGET_OBJECTS:wits_army_game>)
set_target_properties(test-army PROPERTIES LINKER_LANGUAGE CXX)
wits_add_command_test("engine: every kit plays on an engine's types, through its handle"
  COMMAND test-army PRINTS "^${expected}$")
if(NOT avx2)
  return()
endif()

add_test(NAME "engine: a plain file shares no AVX code with a file built for AVX2"
  COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DOBJDUMP=${CMAKE_OBJDUMP} -DAVX=${avx2}
    -DPLAIN=$<TARGET_OBJECTS:wits_army_minds>
    -P ${CMAKE_CURRENT_SOURCE_DIR}/expect_no_shared_avx.cmake)

find_program(QEMU_X86_64 qemu-x86_64)
set(name "engine: the plain file of a mixed program runs on a processor without AVX")
add_test(NAME "${name}" COMMAND ${QEMU_X86_64} -cpu Nehalem $<TARGET_FILE:test-army>)
set_tests_properties("${name}" PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
if(NOT QEMU_X86_64)
  set_tests_properties("${name}" PROPERTIES DISABLED ON) # Debian: qemu-user
endif()
