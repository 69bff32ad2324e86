# What all four kits promise alike. It runs under ThreadSanitizer unless another sanitizer is on.
find_package(Threads REQUIRED)
wits_add_tests(kits alike_test.cpp batch_test.cpp names_test.cpp)
target_link_libraries(test-kits PRIVATE Threads::Threads)

include(CheckCXXSourceRuns)
set(CMAKE_REQUIRED_FLAGS -fsanitize=thread)
check_cxx_source_runs("int main() {}" wits_has_thread_sanitizer)
if(wits_has_thread_sanitizer)
  target_compile_options(test-kits PRIVATE -fsanitize=thread)
  target_link_options(test-kits PRIVATE -fsanitize=thread)
endif()
