wits_add_example_library(wits_example_common profile.cpp text.cpp tile_map.cpp)
target_link_libraries(wits_example_common PUBLIC wits::profile wits::trace)
