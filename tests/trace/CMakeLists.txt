wits_add_tests(trace
  battlefield_test.cpp bundles_test.cpp details_test.cpp events_test.cpp explain_test.cpp
  json_test.cpp own_kit_test.cpp recorder_test.cpp)
target_link_libraries(test-trace PRIVATE wits::trace)

wits_add_command_test("lab: inspect prints a trace"
  COMMAND wits-lab inspect tests/trace/version_1.json
  PRINTS "^1. archer picks bow on ogre.*\n4. Miller picks Eat\n")
wits_add_command_test("lab: inspect refuses what is not JSON" COMMAND wits-lab inspect LICENSE
  FAILS PRINTS "^wits-lab: LICENSE: it is not JSON in UTF-8: parse error at line 1, column 1")
wits_add_command_test("lab: inspect writes only a page"
  COMMAND wits-lab inspect tests/trace/version_1.json -o ${CMAKE_CURRENT_BINARY_DIR}/page.json
  FAILS PRINTS "-o needs a name that ends in .html")
wits_add_command_test("lab: a report needs a known ending"
  COMMAND wits-lab duel --report ${CMAKE_CURRENT_BINARY_DIR}/weights.toml
  FAILS PRINTS "^wits-lab: --report needs a name that ends in .html or .json")
