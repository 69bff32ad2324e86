# wits::core is the mechanism and cannot see the policies. wits::wits adds the kits.
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
if(wits_missing)
  message(FATAL_ERROR "${wits_missing}")
endif()

function(wits_add_header_library target export_name root)
  add_library(${target} INTERFACE)
  add_library(wits::${export_name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${export_name})
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${root}/*.hpp)
  target_sources(${target} INTERFACE FILE_SET HEADERS BASE_DIRS ${root} FILES ${headers})
endfunction()

wits_add_header_library(wits_core core include)
target_compile_features(wits_core INTERFACE cxx_std_20)
target_link_libraries(wits_core INTERFACE Boost::headers range-v3::range-v3 xsimd)
if(WITS_DETERMINISTIC)
  target_compile_options(wits_core INTERFACE
    $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-ffp-contract=off>)
endif()

wits_add_header_library(wits wits policies)
target_link_libraries(wits INTERFACE wits_core)
