wits_add_tests(docs docs_test.cpp reference_test.cpp)
