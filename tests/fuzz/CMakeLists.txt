# libFuzzer comes with clang. scripts/fuzz sets WITS_FUZZING, for a build that is meant to search.
# Any other build with clang and sanitisers only proves that the targets work, as cheaply as it can.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang" OR NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
  return()
endif()

add_executable(wits-fuzz
  main.cpp battlefield.cpp example_files.cpp planner.cpp profile.cpp tactician.cpp trace.cpp
  trainer.cpp utility.cpp)
target_include_directories(wits-fuzz PRIVATE ..)
target_compile_definitions(wits-fuzz PRIVATE WITS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(wits-fuzz PRIVATE wits_score wits::trace)
target_link_options(wits-fuzz PRIVATE -fsanitize=fuzzer)

if(WITS_FUZZING)
  # toml++ as headers, as a game without exceptions has it, and so under the sanitisers too.
  set_target_properties(tomlplusplus::tomlplusplus PROPERTIES
    INTERFACE_COMPILE_DEFINITIONS "" INTERFACE_COMPILE_OPTIONS "")
  # On text such as 2'é', toml++ 3.3 reaches a case that it marks unreachable, and then refuses it.
  target_compile_options(wits_profile_compiled PRIVATE -fno-sanitize=unreachable)
else()
  set_target_properties(wits-fuzz PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(wits-fuzz PRIVATE -g0 -fno-sanitize=undefined)
endif()

foreach(target map battle profile trace tactician battlefield planner trainer utility)
  add_test(NAME "fuzz: ${target} keeps its promises on its seeds" COMMAND wits-fuzz ${target} -runs=0)
endforeach()
