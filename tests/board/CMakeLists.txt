wits_find_tcod()
find_package(Threads REQUIRED)

wits_add_tests(board board_test.cpp sight_test.cpp tactics_test.cpp walk_test.cpp)
target_include_directories(test-board PRIVATE ${PROJECT_SOURCE_DIR}/examples)
target_link_libraries(test-board PRIVATE wits_tcod Threads::Threads)
wits_add_mistakes(board)
