# A library of its own, so that the linker cannot swap its inline functions for optimised copies.
add_library(wits_unoptimised_turn SHARED unoptimised.cpp)
target_include_directories(wits_unoptimised_turn PRIVATE ..)
target_link_libraries(wits_unoptimised_turn PRIVATE wits_development)
target_compile_options(wits_unoptimised_turn PRIVATE -O0 -UNDEBUG -fvisibility-inlines-hidden)
target_link_options(wits_unoptimised_turn PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:-Bsymbolic>)

wits_add_benchmarks(turn baselines.cpp library.cpp)
target_link_libraries(wits_bench_turn PUBLIC wits_unoptimised_turn)
target_compile_options(wits_bench_turn PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang>:-fbracket-depth=512>)
wits_add_benchmarks(movement movement.cpp)

add_executable(wits-compare compare.cpp)
target_include_directories(wits-compare PRIVATE ..)
target_link_libraries(wits-compare PRIVATE wits_development benchmark::benchmark)
