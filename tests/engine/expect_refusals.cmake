# Compiles SOURCE, which must give exactly the errors that its comments list:
#   // refuses: TYPE TEXT     One error about this type starts "wits: TEXT".
list(REMOVE_ITEM INCLUDES /usr/include)
list(TRANSFORM INCLUDES PREPEND -I)
execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C ${COMPILER} -std=c++20 -fsyntax-only
  ${FLAGS} ${INCLUDES} ${SOURCE} ERROR_VARIABLE output)

# g++ names the type before an error, and clang in the error or in the first note after it.
string(REGEX REPLACE "[][;]" " " plain "${output}")
string(REGEX MATCHALL
  "In instantiation of[^\n]*|error: [^\n]*(\n [^\n]*)*(\n[^\n]*note: in instantiation of[^\n]*)?"
  lines "${plain}")
set(errors "")
foreach(line IN LISTS lines)
  if(line MATCHES "^In")
    set(context "${line}")
  else()
    list(APPEND errors "${context} ${line}")
  endif()
endforeach()

file(STRINGS ${SOURCE} expectations REGEX "^// refuses: ")
foreach(expectation IN LISTS expectations)
  string(REGEX MATCH "refuses: ([^ ]+) (.*)" ignored "${expectation}")
  set(type ${CMAKE_MATCH_1})
  set(text "wits: ${CMAKE_MATCH_2}")
  set(about_type ${errors})
  list(FILTER about_type INCLUDE REGEX "[ <]${type}[ >,]")
  list(FILTER errors EXCLUDE REGEX "[ <]${type}[ >,]")
  list(LENGTH about_type count)
  string(FIND "${about_type}" "${text}" place)
  if(place EQUAL -1 OR NOT count EQUAL 1)
    message(FATAL_ERROR "${type} should be refused once, with \"${text}\". The compiler said:\n${output}")
  endif()
endforeach()
if(errors OR NOT expectations)
  message(FATAL_ERROR "These errors were not expected: ${errors}")
endif()
