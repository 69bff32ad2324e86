# The test is that this compiles, against the released targets.
add_library(wits_released_api OBJECT EXCLUDE_FROM_ALL released.cpp)
target_link_libraries(wits_released_api PRIVATE
  wits_development wits::core wits::wits wits::profile wits::trace wits::tuner)
if(NOT MSVC)
  target_compile_options(wits_released_api PRIVATE -O0 -Wno-invalid-offsetof)
endif()
# It holds no code for clang-tidy to read.
set_target_properties(wits_released_api PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_test(NAME "released: every header, name and member is still there, in order"
  COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target wits_released_api)
