// A game that uses the optional targets, which have to report bad input without exceptions.
// The engine build puts every header before it, and the install tests build it as it is.
#include "macros.hpp"

#include <wits/core/floating_point.hpp>
#include <wits/profile.hpp>
#include <wits/trace.hpp>
#include <wits/tuner.hpp>

#include <cfenv>
#include <cstdio>
#include <string_view>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

#if !defined(check) || !defined(verify) || !defined(ensure) || !defined(PI) || !defined(near) ||   \
    !defined(far) || !defined(small)
#error "wits has taken away one of the game's macros"
#endif

namespace {

wits::Profile profile_of(const char* text) {
  return wits::read_profile("orc.toml",
                            [&](const auto& /*path*/) { return std::optional<std::string>{text}; });
}

bool floats_are_faulted_for(std::string_view words) {
  const std::string_view message = wits::floating_point_status().error().message;
  return message.find(words) != std::string_view::npos;
}

void check_floating_point() {
  check(wits::floating_point_status());
  for (const int rounding : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
    std::fesetround(rounding);
    check(floats_are_faulted_for("round"));
  }
  std::fesetround(FE_TONEAREST);
#ifdef __SSE2__
  const unsigned usual = _mm_getcsr();
  for (const unsigned flush : {0x8000U, 0x40U}) { // Of results, then of arguments.
    _mm_setcsr(usual | flush);
    check(floats_are_faulted_for("flushes"));
  }
  _mm_setcsr(usual);
#endif
}

} // namespace

int main() {
  check_floating_point();
  check(profile_of("version = 1\nAttack = 3\n").files.size() == 1);
  check(profile_of("version = 1\nAttack = = 3\n").status.line == 2);
  for (const char* asserted_against : {"[.Attack]", "Attack = [}", "Attack = 1979-05-27T:"}) {
    check(profile_of(asserted_against).status.problem == wits::Problem::bad_input);
  }

  const wits::Trace trace;
  check(wits::read_trace(wits::write_trace(trace)));
  check(!wits::read_trace("{\"format\": "));
  check(wits::inspector_page(trace).find("</html>") != std::string::npos);

  const auto stronger_wins = [](int red, int blue, std::uint64_t /*seed*/) {
    return red > blue ? wits::Winner::first : wits::Winner::second;
  };
  check(wits::arena(2, 1, stronger_wins, {.games = 8, .threads = 2})->wins == 8);
  std::printf("%d checks failed\n", engine::failed_checks);

  engine::failed_checks = 0;
  const wits::Result<int> failure = wits::Error{wits::Problem::no_option, ""};
  static_cast<void>(*failure);
  std::printf("the game's own assert fired %d time\n", engine::failed_checks);
}
