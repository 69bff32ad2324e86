find_package(TBB CONFIG REQUIRED)

wits_add_benchmarks(scale board.cpp crowd.cpp turns.cpp)
target_link_libraries(wits_bench_scale PUBLIC TBB::tbb)
