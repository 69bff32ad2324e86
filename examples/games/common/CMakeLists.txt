wits_add_example_library(wits_example_common profile.cpp text.cpp tile_map.cpp tools.cpp)
target_link_libraries(wits_example_common PUBLIC wits::profile wits::trace)
target_compile_definitions(wits_example_common PUBLIC WITS_SEPARATE_TOOLS)
