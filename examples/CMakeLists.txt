find_package(fmt CONFIG REQUIRED)
if(wits_optional_missing)
  message(FATAL_ERROR "The examples and tests also need these; please install them:"
    "${wits_optional_missing}")
endif()

# A short program that teaches one thing.
function(wits_add_example name)
  add_executable(example-${name} ${name}.cpp)
  target_link_libraries(example-${name} PRIVATE wits_development)
endfunction()

# A library of example code, whose headers are included from this folder down.
function(wits_add_example_library name)
  add_library(${name} STATIC ${ARGN})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/examples)
  target_link_libraries(${name} PUBLIC wits_development fmt::fmt)
endfunction()

wits_add_example(first_ai)
wits_add_example(own_types)
wits_add_example(goblin)
wits_add_example(trainer)
wits_add_example(village)

wits_add_example(party)
target_link_libraries(example-party PRIVATE wits::trace)

wits_add_example(party_trainer)
# Four AIs take far longer to optimise fully than to run.
target_compile_options(example-party_trainer PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O1>)
target_compile_definitions(example-party_trainer PRIVATE WITS_NO_FORCED_INLINING)

find_package(glm CONFIG REQUIRED)
wits_add_example(squad)
target_link_libraries(example-squad PRIVATE glm::glm fmt::fmt)
# Two AIs take far longer to optimise than to run.
target_compile_options(example-squad PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
target_compile_definitions(example-squad PRIVATE WITS_NO_FORCED_INLINING)

find_package(TBB CONFIG REQUIRED)
wits_add_example(threads)
target_link_libraries(example-threads PRIVATE TBB::tbb)

add_subdirectory(manual)
add_subdirectory(games)
add_subdirectory(lab)
add_subdirectory(engines)
