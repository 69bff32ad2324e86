wits_add_tests(battlefield
  alone_test.cpp bad_input_test.cpp bodies_test.cpp ceilings_test.cpp combined_test.cpp defaults_test.cpp
  geometry_test.cpp modifier_test.cpp party_test.cpp recipes_test.cpp sound_play_test.cpp squad_test.cpp
  status_test.cpp turn_test.cpp whole_turn_test.cpp)
target_include_directories(test-battlefield PRIVATE ${PROJECT_SOURCE_DIR}/examples)
wits_add_mistakes(battlefield)
