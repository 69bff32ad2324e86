wits_add_tests(look_ahead candidates_test.cpp games_test.cpp search_test.cpp)
target_link_libraries(test-look_ahead PRIVATE wits_duel wits_dungeon wits_shooter)
wits_add_mistakes(look_ahead)

set(profile examples/profiles/look-ahead.toml)
foreach(game skirmish dungeon duel)
  wits_add_command_test("lab: the ${game} looks ahead, and writes a report"
    COMMAND wits-lab ${game} --quiet --profile ${profile}
      --report ${CMAKE_CURRENT_BINARY_DIR}/${game}.html
    PRINTS "^winner=red [^\n]+\n$")
endforeach()
