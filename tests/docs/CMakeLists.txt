wits_add_tests(docs docs_test.cpp reference_test.cpp concepts/concepts_test.cpp)
target_include_directories(test-docs PRIVATE ${PROJECT_SOURCE_DIR}/examples)

add_test(NAME "docs: the tutorial prints what its page says" COMMAND ${CMAKE_COMMAND}
  -DPROGRAM=$<TARGET_FILE:example-tutorial> -DPAGE=${PROJECT_SOURCE_DIR}/docs/tutorial.md
  -P ${CMAKE_CURRENT_SOURCE_DIR}/expect_printed.cmake)
