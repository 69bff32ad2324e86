wits_add_tests(tuner tuner_test.cpp)
target_link_libraries(test-tuner PRIVATE wits::tuner)
wits_add_mistakes(tuner)

set(flat examples/profiles/flat.toml)
wits_add_command_test("tuner: a profile is even with itself"
  COMMAND wits-lab arena skirmish ${flat} ${flat} --games 10
  PRINTS "wins 50.0 % .95 % interval 23.7 to 76.3 %. 5 of 10 games")
wits_add_command_test("tuner: a trainer that flees never wins"
  COMMAND wits-lab arena duel tests/profile/roamer.toml --games 20 PRINTS "wins 0.0 % ")
wits_add_command_test("tuner: tune shows its progress and its result"
  COMMAND wits-lab tune dungeon --games 4 --search-games 8 -o ${CMAKE_CURRENT_BINARY_DIR}/tuned.toml
  PRINTS "16 games.*###.*before 50.0 %.*after ")
wits_add_command_test("tuner: a win rate is a fraction"
  COMMAND wits-lab tune duel --win-rate 40 -o ${CMAKE_CURRENT_BINARY_DIR}/tuned.toml
  FAILS PRINTS "such as 0.4 for 40 %")
wits_add_command_test("tuner: a missing folder is noticed before the search"
  COMMAND wits-lab tune skirmish -o absent/tuned.toml FAILS PRINTS "^wits-lab: absent/tuned.toml: ")
wits_add_command_test("tuner: only the shooter has a script"
  COMMAND wits-lab arena skirmish ${flat} --script FAILS PRINTS "only the shooter has a script")
wits_add_command_test("tuner: the shooter is tuned against its script"
  COMMAND wits-lab tune shooter --script --games 4 --search-games 8 --quiet
    -o ${CMAKE_CURRENT_BINARY_DIR}/shooter.toml
  PRINTS "^Against the script")

# Thousands of skirmishes are too slow under the sanitizers.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  wits_add_command_test("tuner: flat weights are tuned to beat themselves 3 times in 4"
    COMMAND wits-lab tune skirmish --against ${flat} --search-games 2000 --games 200
      -o ${CMAKE_CURRENT_BINARY_DIR}/strong.toml
    PRINTS "after  (7[5-9]|[89].|100)\\.. %")
  wits_add_command_test("tuner: the shooter's defaults beat its script 3 times in 4"
    COMMAND wits-lab arena shooter examples/profiles/defaults.toml --script
    PRINTS "against the script wins (7[5-9]|[89].|100)\\.. %")
endif()
