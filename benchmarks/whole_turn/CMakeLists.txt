wits_add_benchmarks(whole_turn whole_turn.cpp)
