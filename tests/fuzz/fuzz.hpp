// What the fuzzer's targets share.
#pragma once

#include <wits/core/result.hpp>
#include <wits/trace/model.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace fuzz {

using Seeds = std::vector<std::string>;

/// Ends the program with `promise` as the reason, so that libFuzzer keeps the input.
void expect(bool holds, std::string_view promise);

/// It succeeded, or else says why not. The scratch space was of the size that the kit asked for.
void expect_explained(const wits::Status& status);

/// Both hold the same value, or both failed for the same kind of reason.
template <class Value>
bool same(const wits::Result<Value>& one, const wits::Result<Value>& other) {
  return one && other ? *one == *other : one.error().problem == other.error().problem;
}

/// The trace can be shown, shrunk, written and read back.
void expect_sound(const wits::Trace& trace);

// Each target takes any bytes.

void read_map(std::string_view text);
void read_battles(std::string_view text);
void read_profile(std::string_view text);
void read_trace(std::string_view text);

void ask_tactician(std::string_view bytes);
void ask_battlefield(std::string_view bytes);
void ask_planner(std::string_view bytes);
void ask_trainer(std::string_view bytes);
void ask_utility(std::string_view bytes);

Seeds map_seeds();
Seeds battle_seeds();
Seeds profile_seeds();
Seeds trace_seeds();

} // namespace fuzz
