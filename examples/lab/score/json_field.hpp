// Reading a state file's JSON so that every error names the case and the field.
#pragma once

#include <nlohmann/json.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace score {

/// Throws common::InputError on broken JSON, or nesting past the limit.
nlohmann::json parse_json(std::string_view text);

/// A value and its place. Each accessor throws common::InputError if the value is not as asked.
class Field {
public:
  explicit Field(const nlohmann::json& value, std::string owner = "", std::string path = "")
      : value_{&value}, owner_{std::move(owner)}, path_{std::move(path)} {}

  /// The same value, as the root of the case with this id.
  [[nodiscard]] Field as_case(std::string_view id) const;

  [[nodiscard]] bool has(const std::string& key) const;
  Field operator[](const std::string& key) const;
  [[nodiscard]] std::vector<std::string> keys() const;
  [[nodiscard]] std::vector<Field> elements(std::size_t most) const;

  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] int whole(int lowest, int highest) const;
  [[nodiscard]] float number(float lowest, float highest) const;

  /// The index of this text among `names`.
  [[nodiscard]] std::size_t one_of(std::span<const std::string_view> names) const;

  [[noreturn]] void fail(std::string_view cause) const;

private:
  [[noreturn]] void must_be(std::string_view wanted) const;

  const nlohmann::json* value_;
  std::string owner_;
  std::string path_;
};

} // namespace score
