wits_add_benchmarks(targets targets.cpp)
