wits_add_benchmarks(planner far.cpp objects.cpp turn.cpp)
