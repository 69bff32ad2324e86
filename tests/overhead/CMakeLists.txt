# These tests read the compiler's assembly.
function(wits_add_assembly output source)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -DNDEBUG -ffp-contract=off ${ARGN}
      "-I$<JOIN:$<FILTER:$<TARGET_PROPERTY:wits_test_support,INCLUDE_DIRECTORIES>,EXCLUDE,^/usr/include$>,;-I>"
      -MD -MF ${output}.d -S ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${output}
    DEPENDS ${source} DEPFILE ${output}.d COMMAND_EXPAND_LISTS VERBATIM)
  target_sources(test-overhead PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES HEADER_FILE_ONLY ON)
endfunction()

wits_add_tests(overhead overhead_test.cpp)
target_compile_definitions(test-overhead PRIVATE WITS_ASSEMBLY_DIR="${CMAKE_CURRENT_BINARY_DIR}")

# Unoptimised, a compiler emits every function that it instantiates.
wits_add_assembly(untraced.s assembly/decisions.cpp -O0 -DWITS_NO_FORCED_INLINING)
wits_add_assembly(traced.s assembly/decisions.cpp -O0 -DWITS_NO_FORCED_INLINING -DTRACED)
wits_add_assembly(no_map.s assembly/no_map.cpp -O0 -DWITS_NO_FORCED_INLINING)
wits_add_assembly(scorers.s assembly/scorers.cpp -O2)
