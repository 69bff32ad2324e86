wits_add_benchmarks(tiles tiles.cpp)
add_test(NAME "benchmarks: whole turns run"
  COMMAND wits-bench --benchmark_filter=^whole_turn/ --benchmark_min_time=0.001)
