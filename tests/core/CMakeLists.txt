wits_add_tests(core
  ai_test.cpp fact_test.cpp generator_test.cpp kit_test.cpp lanes_test.cpp layers_test.cpp
  options_test.cpp scorer_test.cpp scratch_test.cpp set_test.cpp)
wits_add_mistakes(core)
