# Fails if PROGRAM uses a 256-bit register anywhere but in Avx2Width::run and the instructions of
# x86_registers.hpp, or nowhere.
cmake_minimum_required(VERSION 3.25)

execute_process(COMMAND ${OBJDUMP} -d --no-show-raw-insn ${PROGRAM} OUTPUT_VARIABLE code
  COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "<[^>\n]+>:\n|%ymm" marks "${code}")
set(holders "")
foreach(mark IN LISTS marks)
  if(NOT mark STREQUAL "%ymm")
    set(function "${mark}")
  elseif(function)
    list(APPEND holders "${function}")
    set(function "")
  endif()
endforeach()
if(NOT holders)
  message(FATAL_ERROR "No AVX instruction was found in ${PROGRAM}.")
endif()
list(FILTER holders EXCLUDE REGEX "^<_ZN4wits(3kit9Avx2Width3run|8baseline10x86_detail)")
if(holders)
  message(FATAL_ERROR "These hold AVX instructions:\n${holders}")
endif()
