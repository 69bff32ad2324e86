find_package(CLI11 CONFIG REQUIRED)

add_executable(wits-lab main.cpp)
target_link_libraries(wits-lab PRIVATE wits_skirmish CLI11::CLI11)
target_link_libraries(wits-lab PRIVATE wits_dungeon)
target_link_libraries(wits-lab PRIVATE wits_duel wits_score)
target_link_libraries(wits-lab PRIVATE wits_designer)
# This file only parses arguments, and optimising CLI11 takes longer than building a game.
target_compile_options(wits-lab PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
