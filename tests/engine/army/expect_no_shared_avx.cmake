# Fails if a weak symbol of the object PLAIN is also in the object AVX and holds an AVX instruction
# there. The linker keeps one copy of such a symbol, so plain code could end up calling that one.
cmake_minimum_required(VERSION 3.25)

function(weak_symbols_of object result)
  execute_process(COMMAND ${NM} --defined-only ${object} OUTPUT_VARIABLE listing
    COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL " W [^\n]+" symbols "${listing}")
  list(TRANSFORM symbols REPLACE " W " "")
  set(${result} ${symbols} PARENT_SCOPE)
endfunction()
weak_symbols_of(${PLAIN} in_plain)
weak_symbols_of(${AVX} in_avx)

set(shared "")
set(holders 0)
foreach(symbol IN LISTS in_avx)
  # Each weak function has its own section, and the name of every AVX instruction starts with v.
  execute_process(COMMAND ${OBJDUMP} -d --no-show-raw-insn -j .text.${symbol} ${AVX}
    OUTPUT_VARIABLE code ERROR_QUIET)
  if(code MATCHES ":[ ]*\tv[a-z]+")
    math(EXPR holders "${holders} + 1")
    if(symbol IN_LIST in_plain)
      string(APPEND shared "  ${symbol}\n")
    endif()
  endif()
endforeach()
if(holders EQUAL 0)
  message(FATAL_ERROR "No AVX instruction was found in ${AVX}, so nothing was checked.")
endif()
if(shared)
  message(FATAL_ERROR "Mark these WITS_PER_TARGET, or inline them:\n${shared}")
endif()
