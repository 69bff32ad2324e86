# scripts/portability builds the same program for every other target.
add_executable(test-lockstep lockstep.cpp)
target_link_libraries(test-lockstep PRIVATE wits_engine_flags)
set_target_properties(test-lockstep PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(READ golden.txt golden)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS golden.txt)
wits_add_command_test("lockstep: the hashes are the golden ones" COMMAND test-lockstep
  PRINTS "^${golden}$")
