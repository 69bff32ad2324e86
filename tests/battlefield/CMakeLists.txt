wits_add_tests(battlefield
  alone_test.cpp bad_input_test.cpp combined_test.cpp geometry_test.cpp modifier_test.cpp
  recipes_test.cpp sound_play_test.cpp squad_test.cpp turn_test.cpp)
target_include_directories(test-battlefield PRIVATE ${PROJECT_SOURCE_DIR}/examples)
# It holds some thirty AIs, which take far longer to optimise fully than to run.
target_compile_definitions(test-battlefield PRIVATE WITS_NO_FORCED_INLINING WITS_FORCE_SIMD)
if(NOT MSVC AND CMAKE_BUILD_TYPE STREQUAL Release)
  target_compile_options(test-battlefield PRIVATE -Og)
endif()
wits_add_mistakes(battlefield)
