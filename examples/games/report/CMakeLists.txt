wits_add_example_library(wits_report report.cpp)
target_link_libraries(wits_report PUBLIC wits_example_common wits::trace)
