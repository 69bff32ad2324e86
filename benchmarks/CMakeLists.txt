find_package(benchmark CONFIG REQUIRED)

add_executable(wits-bench main.cpp)
target_link_libraries(wits-bench PRIVATE wits_development benchmark::benchmark)

# A group of benchmarks. Its files register themselves with wits-bench.
function(wits_add_benchmarks name)
  add_library(wits_bench_${name} OBJECT ${ARGN})
  target_include_directories(wits_bench_${name} PUBLIC ${PROJECT_SOURCE_DIR}/benchmarks)
  target_link_libraries(wits_bench_${name} PUBLIC wits_development benchmark::benchmark)
  target_link_libraries(wits-bench PRIVATE wits_bench_${name})
  add_test(NAME "benchmarks: the variants of ${name} agree"
    COMMAND wits-bench --benchmark_filter=^${name}/ --benchmark_min_time=0.001)
  set_tests_properties("benchmarks: the variants of ${name} agree" PROPERTIES
    FAIL_REGULAR_EXPRESSION "Failed to match")
endfunction()

add_subdirectory(turn)
add_subdirectory(tiles)
add_subdirectory(board)
add_subdirectory(whole_turn)
add_subdirectory(planner)
add_subdirectory(crowd)
add_subdirectory(targets)
add_subdirectory(scale)
add_subdirectory(trainer)
add_subdirectory(look_ahead)
add_subdirectory(build_cost)
