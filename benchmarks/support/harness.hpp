#pragma once

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdio>
#include <cstdlib>

namespace bench {

/// Ends the program when a variant's answers differ, as its time would then mean nothing.
inline void require(bool holds, const char* claim) {
  if (!holds) {
    std::fprintf(stderr, "wits-bench: it is not true that %s\n", claim);
    std::exit(EXIT_FAILURE);
  }
}

/// Times `work(scene)`, one scene an iteration and each in turn, so that branches are not learnt.
template <class Scenes, class Work>
void cycle_through(benchmark::State& state, Scenes& scenes, Work&& work) {
  std::size_t next = 0;
  for ([[maybe_unused]] auto iteration : state) {
    auto answer = work(scenes[next]);
    benchmark::DoNotOptimize(answer);
    next = next + 1 == scenes.size() ? 0 : next + 1;
  }
}

} // namespace bench
