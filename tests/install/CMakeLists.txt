# Each makes a game in an empty folder outside the checkout. Sanitisers would add nothing to them.
if(NOT WITS_INSTALL OR NOT UNIX OR CMAKE_CXX_FLAGS MATCHES -fsanitize)
  return()
endif()

foreach(check find_package archive add_subdirectory fetch_content pkg_config optional_targets
    missing_dependencies lab manifest)
  add_test(NAME "install: ${check}"
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${check} ${PROJECT_BINARY_DIR})
  set_property(TEST "install: ${check}" PROPERTY ENVIRONMENT_MODIFICATION
    CXX=set:${CMAKE_CXX_COMPILER} PATH=path_list_prepend:$<PATH:GET_PARENT_PATH,${CMAKE_COMMAND}>
    "CMAKE_PREFIX_PATH=path_list_append:$<JOIN:${CMAKE_PREFIX_PATH},:>")
endforeach()
