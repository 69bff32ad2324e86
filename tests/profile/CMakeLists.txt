wits_add_tests(profile apply_test.cpp bad_input_test.cpp freeze_test.cpp lab_test.cpp live_test.cpp)
target_link_libraries(test-profile PRIVATE wits_designer)
# The frozen AIs take far longer to optimise than to run. The games' own are optimised.
target_compile_options(test-profile PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
target_compile_definitions(test-profile PRIVATE WITS_NO_FORCED_INLINING)
wits_add_mistakes(profile)

set(samples examples/profiles)
wits_add_command_test("profile: the defaults are a commented file" COMMAND wits-lab profile dungeon
  PRINTS "version = 1\n\n.Warrior.\nAttack = 80 +# strike from beside a foe .from 0 to 100.\n")
wits_add_command_test("profile: an unknown game" COMMAND wits-lab profile chess
  FAILS PRINTS "the games are skirmish, shooter, dungeon and duel")
wits_add_command_test("profile: a duel takes its level from the file"
  COMMAND wits-lab duel --profile tests/profile/roamer.toml
  PRINTS "Turn 1\n.* flees.\n\nwinner=blue turns=1 ")
wits_add_command_test("profile: a dungeon's priest takes its archetype from the file"
  COMMAND wits-lab dungeon --profile ${samples}/zealots.toml
  PRINTS "red Priest [0-9] +Nuke +.weight  85")
wits_add_command_test("profile: a skirmish refuses the profile of another game"
  COMMAND wits-lab skirmish --profile ${samples}/reckless.toml --profile ${samples}/zealots.toml
  FAILS PRINTS "^wits-lab: ${samples}/zealots.toml:4: unknown name \"PanicThreshold\"")
wits_add_command_test("profile: freeze prints a using line"
  COMMAND wits-lab freeze ${samples}/raider.toml --name Orc
  PRINTS "\nusing Orc = wits::Tactician<\n    wits::Fixed<wits::MoveAlongPath, 0.5>,")
wits_add_command_test("profile: --blue leaves red its defaults"
  COMMAND wits-lab duel --blue tests/profile/roamer.toml
  PRINTS "Turn 1\n.* flees.\n\nwinner=red turns=1 ")

wits_add_command_test("profile: the battlefield's modifiers are described"
  COMMAND wits-lab profile battlefield PRINTS "\nMoveToCover = 0 +# [a-z]")

if(EXISTS /dev/full)
  wits_add_command_test("profile: tune tries its output before the search"
    COMMAND wits-lab tune duel -o /dev/full --search-games 1000000000
    FAILS PRINTS "^wits-lab: /dev/full: cannot write the file")
  foreach(command "profile duel" "profile skirmish" "duel --quiet" "--version")
    add_test(NAME "lab: ${command} fails on a full disk"
      COMMAND sh -c "\"$0\" ${command} >/dev/full; echo status $?" $<TARGET_FILE:wits-lab>)
    set_tests_properties("lab: ${command} fails on a full disk" PROPERTIES
      PASS_REGULAR_EXPRESSION "^wits-lab: cannot write to standard output: [^\n]+\nstatus 1\n")
  endforeach()
endif()
