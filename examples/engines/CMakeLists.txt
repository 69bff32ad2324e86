add_subdirectory(navmesh)
add_subdirectory(showdown)
