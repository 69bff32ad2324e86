wits_add_tests(selectors best_test.cpp selectors_test.cpp)
