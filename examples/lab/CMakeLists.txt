find_package(CLI11 CONFIG REQUIRED)

add_subdirectory(designer)
add_subdirectory(score)

add_executable(wits-lab main.cpp)
target_link_libraries(wits-lab PRIVATE
  wits_skirmish wits_shooter wits_dungeon wits_duel wits_score wits_designer CLI11::CLI11)
# This file only parses arguments, and optimising CLI11 takes longer than building a game.
target_compile_options(wits-lab PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
