wits_add_tests(utility
  combinators_test.cpp crowd_test.cpp curves_test.cpp decision_test.cpp dithering_test.cpp)
wits_add_mistakes(utility)

wits_add_command_test("utility: in the village a wolf wakes a sleeper" COMMAND example-village
  PRINTS "Sleep *\n +5  Hide +Hide +Hide *\n.*Eat +inn")
wits_add_command_test("utility: the example on oneTBB decides for the whole herd"
  COMMAND example-threads PRINTS "^(49|50)[0-9][0-9] of 10000 deer graze\n(49|50)[0-9][0-9] of")

# A program of its own, as ThreadSanitizer mixes with no other sanitizer.
find_package(Threads REQUIRED)
wits_add_tests(threads threads_test.cpp)
target_link_libraries(test-threads PRIVATE Threads::Threads)

include(CheckCXXSourceRuns)
set(CMAKE_REQUIRED_FLAGS -fsanitize=thread)
check_cxx_source_runs("int main() {}" wits_has_thread_sanitizer)
if(wits_has_thread_sanitizer)
  target_compile_options(test-threads PRIVATE -fsanitize=thread)
  target_link_options(test-threads PRIVATE -fsanitize=thread)
endif()
