wits_add_tests(selectors best_test.cpp)
