find_package(nlohmann_json CONFIG REQUIRED)

# Only scripts/wesnoth builds and runs it.
add_executable(wits-wesnoth EXCLUDE_FROM_ALL
  checks.cpp combat.cpp commander.cpp forward_model.cpp goals.cpp main.cpp messages.cpp odds.cpp
  paths.cpp rules.cpp scene.cpp script.cpp shortlist.cpp threats.cpp)
set_target_properties(wits-wesnoth PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(wits-wesnoth PRIVATE wits_report nlohmann_json::nlohmann_json)
# The Tactician takes little of a game's time, so it is built to compile quickly.
target_compile_definitions(wits-wesnoth PRIVATE WITS_NO_FORCED_INLINING)
