wits_add_benchmarks(crowd crowd.cpp)
