wits_add_example_library(wits_duel
  bestiary.cpp command.cpp game.cpp ladder_facts.cpp moves.cpp narrator.cpp person.cpp
  referee.cpp rules.cpp)
target_link_libraries(wits_duel PUBLIC wits_example_common wits_report)
