wits_add_tests(planner
  actions_test.cpp bad_input_test.cpp board_test.cpp dungeon_test.cpp extension_test.cpp
  flee_test.cpp grid_test.cpp options_test.cpp reference_test.cpp routes_test.cpp rules_test.cpp
  sound_play_test.cpp turn_test.cpp weights_test.cpp)
target_link_libraries(test-planner PRIVATE wits_dungeon)
wits_add_mistakes(planner)

wits_add_command_test("planner: the goblin loots, then attacks"
  COMMAND example-goblin PRINTS "^Loot for 3\nAttack for 5\n$")
wits_add_command_test("dungeon: draws the fight"
  COMMAND wits-lab dungeon --seed 7 PRINTS "Round 1\n####.*uses fireball.*\nwinner=[a-z]+ [^\n]*\n$")
wits_add_command_test("dungeon: quiet prints one line"
  COMMAND wits-lab dungeon --map examples/maps/ford.map --quiet
  PRINTS "^winner=(red|blue) turns=[0-9]+ hash=[0-9a-f]+\n$")
wits_add_command_test("dungeon: names a missing map"
  COMMAND wits-lab dungeon --map absent.map FAILS PRINTS "absent.map")
