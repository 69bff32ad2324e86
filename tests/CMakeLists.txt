find_package(Catch2 CONFIG REQUIRED)
include(Catch)

add_library(wits_test_support OBJECT support/allocations.cpp)
target_include_directories(wits_test_support PUBLIC .)
target_compile_definitions(wits_test_support PUBLIC WITS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(wits_test_support PUBLIC wits_development Catch2::Catch2WithMain)

# One program for this folder's tests. Its files compile as one, so their names must not clash.
function(wits_add_tests name)
  add_executable(test-${name} ${ARGN})
  set_target_properties(test-${name} PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(test-${name} PRIVATE wits_test_support)
  catch_discover_tests(test-${name} TEST_PREFIX "${name}: "
    PROPERTIES SKIP_REGULAR_EXPRESSION "skipped_by_this_build")
endfunction()

set(expect_compile_error
  -DCOMPILER=${CMAKE_CXX_COMPILER} -DPRELUDE=${CMAKE_CURRENT_BINARY_DIR}/every_kit.hpp
  "-DINCLUDES=$<JOIN:$<TARGET_PROPERTY:wits_test_support,INCLUDE_DIRECTORIES>,$<SEMICOLON>>"
  -P ${CMAKE_CURRENT_SOURCE_DIR}/support/expect_compile_error.cmake)
add_test(NAME "mistakes: the kits precompile" COMMAND ${CMAKE_COMMAND} ${expect_compile_error})
set_tests_properties("mistakes: the kits precompile" PROPERTIES FIXTURES_SETUP every_kit)

# Each file in ./mistakes must fail to compile, in the way that expect_compile_error.cmake describes.
function(wits_add_mistakes name)
  file(GLOB files CONFIGURE_DEPENDS mistakes/*.cpp)
  foreach(file IN LISTS files)
    cmake_path(GET file STEM stem)
    add_test(NAME "${name}: mistake ${stem}"
      COMMAND ${CMAKE_COMMAND} -DSOURCE=${file} ${expect_compile_error})
    set_tests_properties("${name}: mistake ${stem}" PROPERTIES FIXTURES_REQUIRED every_kit)
  endforeach()
endfunction()

# Runs a program, and checks its exit status and, by a regular expression, all that it prints.
function(wits_add_command_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "FAILS" "PRINTS" "COMMAND")
  list(POP_FRONT test_COMMAND program)
  add_test(NAME "${name}" COMMAND ${CMAKE_COMMAND}
    -DPROGRAM=$<TARGET_FILE:${program}> "-DARGUMENTS=${test_COMMAND}"
    -DFAILS=${test_FAILS} "-DPRINTS=${test_PRINTS}"
    -P ${PROJECT_SOURCE_DIR}/tests/support/expect_output.cmake
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

add_subdirectory(lockstep) # Its one long compile would otherwise end the build alone.
add_subdirectory(core)
add_subdirectory(selectors)
add_subdirectory(board)
add_subdirectory(tactician)
add_subdirectory(battlefield)
add_subdirectory(planner)
add_subdirectory(utility)
add_subdirectory(trainer)
add_subdirectory(kits)
add_subdirectory(look_ahead)
add_subdirectory(profile)
add_subdirectory(tuner)
add_subdirectory(overhead)
add_subdirectory(trace)
add_subdirectory(examples)
add_subdirectory(docs)
add_subdirectory(engine)
add_subdirectory(install)
add_subdirectory(fuzz)

# These take far longer to optimise fully than to run. The Tactician's tests, the golden hashes and
# the benchmarks' agreement check the fully optimised code.
if(NOT MSVC AND CMAKE_BUILD_TYPE STREQUAL Release)
  foreach(name battlefield board docs examples look_ahead planner trace utility)
    target_compile_definitions(test-${name} PRIVATE WITS_NO_FORCED_INLINING)
    target_compile_options(test-${name} PRIVATE -Og)
  endforeach()
endif()
