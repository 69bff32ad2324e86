# The one compiler flag that a game gets from wits. The build and the installed package both
# include this, so it is the game's compiler and the game's WITS_DETERMINISTIC that count.
set(wits_lockstep_options "")
if(NOT DEFINED WITS_DETERMINISTIC OR WITS_DETERMINISTIC)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_FRONTEND_VARIANT STREQUAL "MSVC")
    set(wits_lockstep_options $<$<COMPILE_LANGUAGE:CXX>:/clang:-ffp-contract=off>)
  elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    set(wits_lockstep_options $<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off>)
  endif()
endif()
