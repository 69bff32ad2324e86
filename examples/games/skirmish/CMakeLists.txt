wits_add_example_library(wits_skirmish
  command.cpp fight.cpp kinds.cpp muster.cpp narrator.cpp play.cpp terrain.cpp walks.cpp)
target_link_libraries(wits_skirmish PUBLIC wits_example_common wits_report)
