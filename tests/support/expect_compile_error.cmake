file(STRINGS ${SOURCE} expected LIMIT_COUNT 1)
if(NOT expected MATCHES "^// error: (.+)")
  message(FATAL_ERROR "${SOURCE} must begin with \"// error: TEXT\"")
endif()
set(expected "${CMAKE_MATCH_1}")

list(REMOVE_ITEM INCLUDES /usr/include)
list(TRANSFORM INCLUDES PREPEND -I)
execute_process(COMMAND ${COMPILER} -std=c++20 -fsyntax-only ${INCLUDES} ${SOURCE}
  ERROR_VARIABLE output)

string(REGEX MATCH "error: [^\n]*" first_error "${output}")
string(FIND "${first_error}" "${expected}" place)
if(place EQUAL -1)
  message(FATAL_ERROR "The first error should hold \"${expected}\". The compiler said:\n${output}")
endif()
