include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/wits)
install(TARGETS wits_core wits EXPORT wits-targets FILE_SET HEADERS)
install(EXPORT wits-targets NAMESPACE wits:: DESTINATION ${package_folder})
foreach(name IN LISTS wits_optional_found)
  install(TARGETS wits_${name} EXPORT wits-${name}-targets FILE_SET HEADERS)
  install(EXPORT wits-${name}-targets NAMESPACE wits:: DESTINATION ${package_folder})
endforeach()
write_basic_package_version_file(wits-config-version.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES cmake/wits-config.cmake cmake/dependencies.cmake cmake/optional.cmake
  ${PROJECT_BINARY_DIR}/wits-config-version.cmake DESTINATION ${package_folder})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/wits)
