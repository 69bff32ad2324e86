wits_add_tests(tactician
  bad_input_test.cpp crowd_test.cpp decision_test.cpp engine_test.cpp geometry_test.cpp
  modifier_test.cpp own_types_test.cpp rules_test.cpp search_test.cpp trace_test.cpp)
wits_add_mistakes(tactician)
