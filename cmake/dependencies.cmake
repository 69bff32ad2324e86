# Finds what the headers need. The build and the installed package both include this.
set(wits_missing "")

if(NOT TARGET Boost::headers)
  find_package(Boost 1.74 CONFIG QUIET)
endif()
if(NOT TARGET Boost::headers AND NOT CMAKE_DISABLE_FIND_PACKAGE_Boost)
  # Boost's bare headers will do, as in an unpacked release or conda-forge's libboost-headers.
  find_path(Boost_INCLUDE_DIR boost/hana/basic_tuple.hpp HINTS ${Boost_ROOT} ${BOOST_ROOT}
    PATH_SUFFIXES include)
  if(Boost_INCLUDE_DIR)
    add_library(Boost::headers INTERFACE IMPORTED)
    target_include_directories(Boost::headers INTERFACE ${Boost_INCLUDE_DIR})
  endif()
endif()
if(NOT TARGET Boost::headers)
  list(APPEND wits_missing "Boost 1.74 or newer (Debian: libboost-dev, vcpkg: boost-hana)")
endif()

if(NOT TARGET range-v3::range-v3)
  find_package(range-v3 CONFIG QUIET)
endif()
if(NOT TARGET range-v3::range-v3)
  list(APPEND wits_missing "range-v3 0.12 (Debian: librange-v3-dev, vcpkg: range-v3)")
endif()

if(NOT TARGET xsimd)
  find_package(xsimd CONFIG QUIET)
  if(TARGET xsimd AND NOT TARGET xtl)
    # Debian's package links xtl without finding it. Only complex numbers need it.
    set_target_properties(xsimd PROPERTIES INTERFACE_LINK_LIBRARIES "")
  endif()
endif()
# Asking find_package for 8.1 would refuse 9 and later, as xsimd matches only the major version.
if(NOT TARGET xsimd OR (xsimd_VERSION AND xsimd_VERSION VERSION_LESS 8.1))
  list(APPEND wits_missing "xsimd 8.1 or newer (Debian: libxsimd-dev, vcpkg: xsimd)")
endif()

if(wits_missing)
  list(JOIN wits_missing "\n  " wits_missing)
  set(wits_missing "wits needs these libraries; please install them:\n  ${wits_missing}")
endif()
