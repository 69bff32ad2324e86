# Compiles SOURCE as a game that uses find_package would: wits is in system headers, and warnings
# are errors. It must compile, and give exactly the warnings that its comments list:
#   // warns: TYPE TEXT     One warning about this type starts "wits: TEXT".
list(REMOVE_ITEM INCLUDES /usr/include)
list(TRANSFORM INCLUDES PREPEND -isystem)
execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C ${COMPILER} -std=c++20 -fsyntax-only
  -Wall -Wextra -Wpedantic -Werror -ftemplate-backtrace-limit=0 ${INCLUDES} ${SOURCE}
  RESULT_VARIABLE failed ERROR_VARIABLE output)
if(failed)
  message(FATAL_ERROR "${SOURCE} should compile. The compiler said:\n${output}")
endif()

# g++ names the type on the line before a warning, and clang in the first note after it.
string(REGEX REPLACE "[][;]" " " plain "${output}")
string(REGEX MATCHALL "(warning: |instantiation of[^\n]*raise_warning[(<])[^\n]*" lines "${plain}")
set(warnings "")
while(lines)
  list(POP_FRONT lines one other)
  list(APPEND warnings "${one} ${other}")
endwhile()

file(STRINGS ${SOURCE} expectations REGEX "^// warns: ")
foreach(expectation IN LISTS expectations)
  string(REGEX MATCH "warns: ([^ ]+) (.*)" ignored "${expectation}")
  set(type ${CMAKE_MATCH_1})
  set(text "wits: ${CMAKE_MATCH_2}")
  set(about_type ${warnings})
  list(FILTER about_type INCLUDE REGEX " ${type}[ >]")
  list(FILTER warnings EXCLUDE REGEX " ${type}[ >]")
  string(FIND "${about_type}" "${text}" place)
  if(place EQUAL -1)
    message(FATAL_ERROR "${type} should be warned of with \"${text}\". The compiler said:\n${output}")
  endif()
endforeach()
if(warnings OR NOT expectations)
  message(FATAL_ERROR "These warnings were not expected: ${warnings}")
endif()
