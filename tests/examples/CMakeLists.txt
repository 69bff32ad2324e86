wits_add_tests(examples text_test.cpp tile_map_test.cpp)
target_link_libraries(test-examples PRIVATE wits_example_common)
