# scripts/build-cost compiles this file itself. The target lets the linters see every kit's part.
add_library(wits_build_cost OBJECT EXCLUDE_FROM_ALL types.cpp)
target_link_libraries(wits_build_cost PRIVATE wits_development
  $<TARGET_NAME_IF_EXISTS:wits::profile> $<TARGET_NAME_IF_EXISTS:wits::trace>)
target_compile_definitions(wits_build_cost PRIVATE
  TYPES=2 STANDARD TRAINER TACTICIAN TOOLS HANDLE PLANNER UTILITY)
