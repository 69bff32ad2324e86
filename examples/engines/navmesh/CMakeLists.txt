# Debian's package has no CMake files. Recast's own install puts the headers in the same folder.
find_path(RECAST_HEADERS DetourNavMeshQuery.h PATH_SUFFIXES recastnavigation)
find_library(RECAST_LIBRARY Recast)
find_library(DETOUR_LIBRARY Detour)
if(NOT RECAST_HEADERS OR NOT RECAST_LIBRARY OR NOT DETOUR_LIBRARY)
  message(FATAL_ERROR "The examples and tests also need Recast and Detour; please install them "
    "(Debian: librecast-dev, vcpkg: recastnavigation)")
endif()

wits_add_example_library(wits_navmesh bake.cpp nav_mesh.cpp)
target_include_directories(wits_navmesh SYSTEM PUBLIC ${RECAST_HEADERS})
target_link_libraries(wits_navmesh PUBLIC ${RECAST_LIBRARY} ${DETOUR_LIBRARY})

add_executable(example-navmesh main.cpp)
target_link_libraries(example-navmesh PRIVATE wits_navmesh)
