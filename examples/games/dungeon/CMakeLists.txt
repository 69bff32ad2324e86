wits_add_example_library(wits_dungeon command.cpp fight.cpp muster.cpp play.cpp)
target_link_libraries(wits_dungeon PUBLIC wits_example_common wits_report)

# The default map is built in, so that wits-lab runs from anywhere.
set(map_file ${PROJECT_SOURCE_DIR}/examples/maps/crypt.map)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${map_file})
file(READ ${map_file} map_text)
file(CONFIGURE OUTPUT crypt.inc CONTENT [[R"(${map_text})"]])
target_include_directories(wits_dungeon PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
