find_package(nlohmann_json CONFIG REQUIRED)

# Only scripts/wesnoth builds and runs it.
add_executable(wits-wesnoth EXCLUDE_FROM_ALL
  combat.cpp commander.cpp goals.cpp main.cpp messages.cpp odds.cpp paths.cpp recording.cpp
  scene.cpp threats.cpp)
set_target_properties(wits-wesnoth PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(wits-wesnoth PRIVATE wits_report nlohmann_json::nlohmann_json)
# Wesnoth takes most of a game's time, so this is built to compile quickly.
target_compile_options(wits-wesnoth PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O1>)
target_compile_definitions(wits-wesnoth PRIVATE WITS_NO_FORCED_INLINING)
