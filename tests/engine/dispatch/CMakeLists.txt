# One binary for plain x86-64 that uses AVX2 where it can. It takes nothing from wits_development.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64"
    OR CMAKE_CXX_FLAGS MATCHES "march|mavx")
  return()
endif()

add_executable(test-dispatch game.cpp)
set_target_properties(test-dispatch PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(test-dispatch PRIVATE wits::wits)
target_compile_options(test-dispatch PRIVATE ${flags})
target_compile_definitions(test-dispatch PRIVATE WITS_DISPATCH WITS_FORCE_SIMD)

add_test(NAME "engine: with WITS_DISPATCH only the dispatched functions hold AVX code"
  COMMAND ${CMAKE_COMMAND} -DOBJDUMP=${CMAKE_OBJDUMP} -DPROGRAM=$<TARGET_FILE:test-dispatch>
    -P ${CMAKE_CURRENT_SOURCE_DIR}/expect_confined_avx.cmake)

find_program(QEMU_X86_64 qemu-x86_64)
function(wits_add_dispatch_test processor lanes)
  set(name "engine: with WITS_DISPATCH a game has ${lanes} lanes on ${processor}")
  add_test(NAME "${name}" COMMAND ${QEMU_X86_64} -cpu ${processor} $<TARGET_FILE:test-dispatch>)
  set_tests_properties("${name}" PROPERTIES PASS_REGULAR_EXPRESSION "${lanes} lanes, 0 mismatches")
  if(NOT QEMU_X86_64 OR CMAKE_CXX_FLAGS MATCHES "sanitize")
    set_tests_properties("${name}" PROPERTIES DISABLED ON) # Debian: qemu-user
  endif()
endfunction()
wits_add_dispatch_test(Nehalem 4)
wits_add_dispatch_test(SandyBridge 4)
wits_add_dispatch_test(Haswell 8)
