wits_add_example_library(wits_shooter board.cpp command.cpp commander.cpp forward_model.cpp game.cpp ground.cpp
  muster.cpp narrator.cpp play.cpp script.cpp)
target_link_libraries(wits_shooter PUBLIC wits_example_common wits_report)
