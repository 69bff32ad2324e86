wits_add_benchmarks(tiles tiles.cpp)
