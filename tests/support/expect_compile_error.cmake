# Compiles SOURCE, and holds the first error to the comments that the file begins with:
#   // error: TEXT     The error says this.
#   // blames: A B     The error, or one of the instantiations nearest to it, singles these out.
#   // spares: C       The AI lists this too, so a line that names it has not singled anything out.
# With no SOURCE it precompiles the kits as PRELUDE.

list(REMOVE_ITEM INCLUDES /usr/include)
list(TRANSFORM INCLUDES PREPEND -I)
set(compile ${CMAKE_COMMAND} -E env LC_ALL=C ${COMPILER} -std=c++20 -DWITS_FORCE_SIMD ${INCLUDES})
if(NOT SOURCE)
  file(COPY_FILE ${CMAKE_CURRENT_LIST_DIR}/every_kit.hpp ${PRELUDE})
  execute_process(COMMAND ${compile} -x c++-header ${PRELUDE} -o ${PRELUDE}.gch
    COMMAND_ERROR_IS_FATAL ANY)
  return()
endif()

file(READ ${SOURCE} text)
foreach(key error blames spares)
  if(text MATCHES "(^|\n)// ${key}: ([^\n]+)")
    set(${key} "${CMAKE_MATCH_2}")
  endif()
endforeach()
if(NOT error OR (blames AND NOT spares))
  message(FATAL_ERROR "${SOURCE} needs \"// error: TEXT\", and \"// spares:\" beside \"// blames:\"")
endif()

execute_process(COMMAND ${compile} -fsyntax-only -include ${PRELUDE} ${SOURCE} ERROR_VARIABLE output)

string(REGEX MATCH "error: [^\n]*" first_error "${output}")
string(FIND "${first_error}" "${error}" place)
if(place EQUAL -1)
  message(FATAL_ERROR "The first error should hold \"${error}\". The compiler said:\n${output}")
endif()
if(NOT blames)
  return()
endif()

# g++ prints the instantiations before their error, and clang after it; both, the nearest first.
string(REGEX REPLACE "[][;]" " " plain "${output}")
string(REGEX MATCHALL "(error:|[Ii]n instantiation of|required from|required by)[^\n]*" lines "${plain}")
set(nearest "")
set(errors 0)
foreach(line IN LISTS lines)
  if(line MATCHES "^error:")
    math(EXPR errors "${errors} + 1")
  endif()
  if(errors EQUAL 2 OR (errors EQUAL 1 AND line MATCHES "^In instantiation of"))
    break()
  endif()
  list(APPEND nearest "${line}")
endforeach()
list(SUBLIST nearest 0 5 nearest)

separate_arguments(blames)
set(edge "[^A-Za-z0-9_]")
foreach(culprit IN LISTS blames)
  set(is_singled_out FALSE)
  foreach(line IN LISTS nearest)
    # Its own function, a template's only argument, or a line that leaves the others out.
    if(line MATCHES "${edge}${culprit}::|<${culprit}>| = ${culprit} " OR
        (line MATCHES "${edge}${culprit}${edge}" AND NOT line MATCHES "${edge}${spares}${edge}"))
      set(is_singled_out TRUE)
    endif()
  endforeach()
  if(NOT is_singled_out)
    message(FATAL_ERROR "The first error should single out ${culprit}. The compiler said:\n${output}")
  endif()
endforeach()
