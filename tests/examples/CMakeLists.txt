wits_add_tests(examples
  attention_test.cpp navmesh_test.cpp shooter_test.cpp skirmish_test.cpp text_test.cpp tile_map_test.cpp)
target_link_libraries(test-examples PRIVATE wits_duel wits_dungeon wits_navmesh wits_shooter wits_skirmish)

wits_add_command_test("examples: first_ai takes the kill" COMMAND example-first_ai
  PRINTS "shoot unit 2\n")
wits_add_command_test("examples: squad uses whole turns, and spares the civilians"
  COMMAND example-squad
  PRINTS "and moves on to.*uses a grenade.*standing: (0 against [1-3]|[1-3] against 0), and 2 civilians\n$")
wits_add_command_test("examples: party wins four battles in five, and writes a page"
  COMMAND example-party ${CMAKE_CURRENT_BINARY_DIR}/party.html
  PRINTS "wits wins [89][0-9][0-9] of 1000 .* itself wins (4[5-9]|5[0-4])[0-9].*party.html")
wits_add_command_test("examples: own_types keeps the troll from the fire" COMMAND example-own_types
  PRINTS "goblin attacks unit 1\nthe troll attacks unit 2\n")
wits_add_command_test("lab: skirmish tells the fight" COMMAND wits-lab skirmish --seed 7
  PRINTS "fells.*\nwinner=(red|blue) turns=[0-9]+ hash=[0-9a-f]+\n$")
wits_add_command_test("lab: skirmish can be quiet" COMMAND wits-lab skirmish --quiet
  PRINTS "^winner=[^\n]+\n$")
wits_add_command_test("lab: skirmish refuses a broken map" COMMAND wits-lab skirmish --map LICENSE
  FAILS PRINTS "^wits-lab: LICENSE:1: expected \"type octile\"")
wits_add_command_test("lab: shooter tells the fight" COMMAND wits-lab shooter --seed 7 --script
  PRINTS "Round 2.*fells.*\nwinner=(red|blue) turns=[0-9]+ hash=[0-9a-f]+\n$")
wits_add_command_test("lab: shooter plays on a map, and writes a report"
  COMMAND wits-lab shooter --quiet --map examples/maps/ford.map
    --report ${CMAKE_CURRENT_BINARY_DIR}/shooter.html
  PRINTS "^winner=[^\n]+\n$")
wits_add_command_test("lab: a negative seed is refused" COMMAND wits-lab skirmish --seed=-1
  FAILS PRINTS "--seed must be a whole number")
wits_add_command_test("examples: navmesh finds the gap and shoots" COMMAND example-navmesh
  PRINTS "^turn +positions +routes +rays +choice\n +1 +1024 .* and shoot\n$")
