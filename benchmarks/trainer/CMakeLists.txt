wits_add_benchmarks(trainer trainer.cpp)

if(TARGET wits_duel)
  target_sources(wits_bench_trainer PRIVATE ladder.cpp)
  target_link_libraries(wits_bench_trainer PUBLIC wits_duel)
endif()
