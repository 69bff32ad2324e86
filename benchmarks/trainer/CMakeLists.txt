wits_add_benchmarks(trainer trainer.cpp)
