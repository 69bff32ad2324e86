find_package(nlohmann_json CONFIG REQUIRED)

add_executable(wits-showdown choice.cpp consequences.cpp damage.cpp main.cpp obstacles.cpp question.cpp)
set_target_properties(wits-showdown PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(wits-showdown PRIVATE ${PROJECT_SOURCE_DIR}/examples)
target_link_libraries(wits-showdown PRIVATE wits_development nlohmann_json::nlohmann_json)
# The simulator takes nearly all of a battle's time, so this is built to compile quickly.
target_compile_options(wits-showdown PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O1>)
target_compile_definitions(wits-showdown PRIVATE WITS_NO_FORCED_INLINING)
if(CMAKE_CXX_FLAGS MATCHES -fsanitize) # Only scripts/showdown runs it, from the release build.
  set_target_properties(wits-showdown PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
