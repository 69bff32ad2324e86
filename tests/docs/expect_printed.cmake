# The `console` blocks of PAGE, one after another, must be all that PROGRAM prints.
execute_process(COMMAND ${PROGRAM} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)

file(READ ${PAGE} rest)
set(expected "")
while(rest MATCHES "```console\n([^`]*)```(.*)")
  string(APPEND expected "${CMAKE_MATCH_1}")
  set(rest "${CMAKE_MATCH_2}")
endwhile()

if(NOT output STREQUAL expected)
  message(NOTICE "The page says:\n${expected}\nThe program prints:\n${output}")
  message(FATAL_ERROR "${PAGE} is out of date")
endif()
