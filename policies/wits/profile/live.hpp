// Reloading a profile while the game runs.
#pragma once

#include <wits/profile/apply.hpp>
#include <wits/profile/read.hpp>

#include <range/v3/algorithm/count.hpp>

#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>

namespace wits {

/// An AI or a Roster that follows a file, and the files that it inherits from.
template <class Whole>
class LiveProfile {
public:
  using Clock = std::chrono::steady_clock;

  /// The files are looked at this often, and a change counts once two looks in a row agree.
  static constexpr std::chrono::milliseconds interval{200};

  /// Each reload starts from `defaults`, so a number whose line is deleted goes back to that.
  explicit LiveProfile(std::filesystem::path path, const Whole& defaults = {})
      : path_{std::move(path)}, defaults_{defaults}, current_{defaults} {}

  [[nodiscard]] const Whole& operator*() const { return current_; }
  [[nodiscard]] const Whole* operator->() const { return &current_; }

  /// Call it each frame, while no other thread uses the AI. The first call loads at once.
  /// It gives a status once for each change; after a failure the AI has all its old numbers.
  std::optional<ProfileStatus> reload(Clock::time_point now = Clock::now()) {
    if (last_look_ && now - *last_look_ < interval) {
      return std::nullopt;
    }
    last_look_ = now;
    // Texts are compared, since a file's time may be too coarse to tell two saves apart.
    bool is_still = true;
    for (auto& [path, text] : seen_) {
      const auto before = std::exchange(text, profile::detail::read_from_disk(path));
      is_still = is_still && text == before;
    }
    const bool was_waiting = std::exchange(is_waiting_, !is_still);
    return is_still && was_waiting ? std::optional{load()} : std::nullopt;
  }

private:
  using Texts = std::map<std::filesystem::path, std::optional<std::string>>;

  ProfileStatus load() {
    Texts used;
    const Profile fresh = wits::read_profile(path_, [&](const std::filesystem::path& path) {
      const auto found = seen_.find(path);
      return used[path] =
                 found != seen_.end() ? found->second : profile::detail::read_from_disk(path);
    });
    seen_ = std::move(used);

    Whole next = defaults_;
    ProfileStatus status = check_endings();
    status = status ? wits::apply_profile(fresh, next) : status;
    if (status) {
      current_ = next;
      loaded_ = seen_;
    }
    return status;
  }

  /// "Attack = 8" is valid, and may be the start of "Attack = 80".
  ProfileStatus check_endings() const {
    for (const auto& [path, before] : loaded_) {
      const auto found = seen_.find(path);
      const std::string text = found != seen_.end() ? found->second.value_or("") : "";
      if (before.value_or("").ends_with('\n') && !text.empty() && !text.ends_with('\n')) {
        return {Problem::bad_input, profile::detail::text_of(path),
                static_cast<std::size_t>(ranges::count(text, '\n')) + 1,
                "the file stops within a line, as if half written: end it with a line break"};
      }
    }
    return {};
  }

  std::filesystem::path path_;
  Whole defaults_;
  Whole current_;
  Texts seen_;   ///< At the last look.
  Texts loaded_; ///< At the last success.
  std::optional<Clock::time_point> last_look_;
  bool is_waiting_ = true;
};

} // namespace wits
