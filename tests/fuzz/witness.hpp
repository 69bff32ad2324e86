// The tracer of every kit's target.
#pragma once

#include "fuzz/fuzz.hpp"

#include <wits/core/math.hpp>
#include <wits/trace/recorder.hpp>

#include <functional>
#include <optional>
#include <string_view>

namespace fuzz {

/// Being a tracer, it turns pruning off. Recording is slow, so it records only one input in 32,
/// chosen by a hash that the fuzzer cannot steer.
class Witness {
public:
  /// `subject` is what a Recorder takes after its trace.
  explicit Witness(std::string_view input, const auto&... subject) {
    if (std::hash<std::string_view>{}(input) % 32 == 0) {
      recorder_.emplace(trace_, subject...);
    }
  }
  Witness(const Witness&) = delete;
  Witness& operator=(const Witness&) = delete;
  ~Witness() {
    if (recorder_) {
      recorder_.reset();
      expect_sound(trace_);
    }
  }

  void option(const auto& option) { recorder_ ? recorder_->option(option) : void(); }
  void enter(std::string_view name) { recorder_ ? recorder_->enter(name) : void(); }
  void leave(const wits::Term& term) { recorder_ ? recorder_->leave(term) : void(); }
  void scored(float score) { recorder_ ? recorder_->scored(score) : void(); }
  void vetoed(std::string_view reason) { recorder_ ? recorder_->vetoed(reason) : void(); }
  void threshold(float score) { recorder_ ? recorder_->threshold(score) : void(); }
  void picked(const auto& option, float score) {
    expect(score > -wits::infinity, "a score of NaN or minus infinity never wins");
    recorder_ ? recorder_->picked(option, score) : void();
  }

private:
  wits::Trace trace_;
  std::optional<wits::Recorder> recorder_;
};

} // namespace fuzz
