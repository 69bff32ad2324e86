wits_add_example_library(wits_designer contests.cpp profiles.cpp)
target_link_libraries(wits_designer PUBLIC wits_duel wits_dungeon wits_shooter wits_skirmish
  wits::tuner)
# The time goes on the games, which are optimised. Optimising this takes four times as long.
target_compile_options(wits_designer PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
target_compile_definitions(wits_designer PRIVATE WITS_NO_FORCED_INLINING)
