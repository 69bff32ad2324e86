execute_process(COMMAND ${PROGRAM} ${ARGUMENTS}
  RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)

# A crash gives words, not a number.
if(NOT status MATCHES "^[0-9]+$" OR (FAILS AND status EQUAL 0) OR (NOT FAILS AND NOT status EQUAL 0))
  message(FATAL_ERROR "Unexpected exit status: ${status}\n${output}")
endif()
if(NOT output MATCHES "${PRINTS}")
  message(FATAL_ERROR "The output should match \"${PRINTS}\":\n${output}")
endif()
