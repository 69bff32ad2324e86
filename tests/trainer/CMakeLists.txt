find_package(nlohmann_json CONFIG REQUIRED)

wits_add_tests(trainer
  adapters_test.cpp cases_test.cpp duel_test.cpp extension_test.cpp foresight_test.cpp
  formula_test.cpp
  items_test.cpp ladder_test.cpp levels_test.cpp mended_test.cpp sound_play_test.cpp switch_evaluator_test.cpp switching_test.cpp
  targets_test.cpp team_test.cpp)
target_link_libraries(test-trainer PRIVATE wits_duel wits_score nlohmann_json::nlohmann_json)
# Dozens of AI types take far longer to optimise than to run. The duel's AIs are optimised.
target_compile_options(test-trainer PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
target_compile_definitions(test-trainer PRIVATE WITS_NO_FORCED_INLINING)
wits_add_mistakes(trainer)

wits_add_command_test("trainer: the short example" COMMAND example-trainer
  PRINTS "^The rival uses Cinder Bite on Burrbuck.\nThe coward gives up.\n$")
wits_add_command_test("trainer: levels 8 to 11 win 60 % of party battles"
  COMMAND example-party_trainer
  PRINTS "^(Level [0-9]+ wins ([6-9][0-9][0-9]|1000) of 1000 battles, and 0 do not end.\n)+$")
wits_add_command_test("trainer: a quiet duel" COMMAND wits-lab duel --levels 7,0 --doubles --quiet
  PRINTS "^winner=(red|blue) turns=[0-9]+ hash=[0-9a-f]+\n$")
wits_add_command_test("trainer: a narrated duel" COMMAND wits-lab duel --levels -1,3
  PRINTS "Turn 1\n.* flees.\n\nwinner=blue turns=1 ")
wits_add_command_test("trainer: an unknown level" COMMAND wits-lab duel --levels 3,42
  FAILS PRINTS "there is no level 42")
wits_add_command_test("trainer: one level for two sides" COMMAND wits-lab duel --levels 3
  FAILS PRINTS "must be two levels")
wits_add_command_test("trainer: a table of scores" COMMAND wits-lab score tests/trainer/cases.json
  PRINTS "c097: level 7, turn [0-9]+\n  a1 chooses a3 \\(danger 0.8721\\)")
wits_add_command_test("trainer: unknown rules"
  COMMAND wits-lab score tests/trainer/cases.json --rules house
  FAILS PRINTS "published or shipped")
wits_add_command_test("trainer: a file that is not JSON" COMMAND wits-lab score LICENSE
  FAILS PRINTS "LICENSE: the file is not JSON in UTF-8")
