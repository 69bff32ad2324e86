wits_find_tcod()

wits_add_benchmarks(board geometry.cpp turn.cpp)
target_link_libraries(wits_bench_board PUBLIC wits_tcod)
