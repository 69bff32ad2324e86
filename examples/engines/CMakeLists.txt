add_subdirectory(navmesh)
add_subdirectory(showdown)
add_subdirectory(wesnoth)
