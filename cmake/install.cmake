# The headers, a package for CMake and one for pkg-config, and the archives that CPack makes of them.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/wits)
install(TARGETS wits_core wits EXPORT wits-targets FILE_SET HEADERS)
install(EXPORT wits-targets NAMESPACE wits:: DESTINATION ${package_folder})
foreach(name IN LISTS wits_optional_found)
  install(TARGETS wits_${name} EXPORT wits-${name}-targets FILE_SET HEADERS)
  install(EXPORT wits-${name}-targets NAMESPACE wits:: DESTINATION ${package_folder})
endforeach()
write_basic_package_version_file(wits-config-version.cmake
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES cmake/wits-config.cmake cmake/dependencies.cmake cmake/lockstep.cmake
  cmake/optional.cmake cmake/compiled_tools.cmake
  ${PROJECT_BINARY_DIR}/wits-config-version.cmake DESTINATION ${package_folder})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/wits)

# The headers are found from the file's own folder, so an installed tree can be moved.
function(wits_install_pkg_config name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "REQUIRES;CFLAGS;LIBS" "")
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR
    BASE_DIRECTORY ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig OUTPUT_VARIABLE way_to_headers)
  configure_file(cmake/wits.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)
endfunction()

# Boost and range-v3 have no pkg-config files, and xsimd's is not packaged everywhere.
wits_install_pkg_config(wits CFLAGS "-I\${includedir} -ffp-contract=off")
if(TARGET wits_profile)
  wits_install_pkg_config(wits-profile REQUIRES "wits tomlplusplus")
endif()
if(TARGET wits_trace)
  wits_install_pkg_config(wits-trace REQUIRES "wits nlohmann_json")
endif()
if(TARGET wits_tuner)
  wits_install_pkg_config(wits-tuner REQUIRES wits CFLAGS -pthread LIBS -pthread)
endif()

if(TARGET wits-lab)
  set_target_properties(wits-lab PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  # Optional, so that the headers can be installed from a tree in which nothing has been built.
  install(TARGETS wits-lab OPTIONAL)
  install(DIRECTORY examples/maps examples/profiles DESTINATION ${CMAKE_INSTALL_DATADIR}/wits)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ ZIP)
  set(CPACK_SOURCE_GENERATOR TGZ)
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_SOURCE_IGNORE_FILES "/\\.git(/|$)" /node_modules/ ^${PROJECT_SOURCE_DIR}/build/
    ^${PROJECT_BINARY_DIR}/)
  if(NOT TARGET wits-lab)
    set(CPACK_PACKAGE_FILE_NAME wits-${PROJECT_VERSION}) # Headers suit every system.
  endif()
  include(CPack)
endif()
