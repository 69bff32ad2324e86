wits_add_example_library(wits_example_common text.cpp tile_map.cpp)
