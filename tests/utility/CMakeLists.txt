wits_add_tests(utility
  combinators_test.cpp crowd_test.cpp curves_test.cpp decision_test.cpp dithering_test.cpp
  query_test.cpp targets_test.cpp)
wits_add_mistakes(utility)

wits_add_command_test("utility: in the village a wolf wakes a sleeper" COMMAND example-village
  PRINTS "Sleep *\n +5  Hide +Hide +Hide *\n.*Eat +inn")
wits_add_command_test("utility: the example on oneTBB decides for the whole herd"
  COMMAND example-threads PRINTS "^(49|50)[0-9][0-9] of 10000 deer graze\n(49|50)[0-9][0-9] of")
