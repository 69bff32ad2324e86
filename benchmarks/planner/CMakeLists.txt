wits_add_benchmarks(planner objects.cpp turn.cpp)
