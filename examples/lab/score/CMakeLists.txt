find_package(nlohmann_json CONFIG REQUIRED)

wits_add_example_library(wits_score command.cpp json_field.cpp scores.cpp states.cpp)
target_link_libraries(wits_score PUBLIC wits_example_common
  PRIVATE nlohmann_json::nlohmann_json)
# Eighteen traced AIs take far longer to optimise than to run.
target_compile_options(wits_score PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
target_compile_definitions(wits_score PRIVATE WITS_NO_FORCED_INLINING)
