#include "lab/score/json_field.hpp"

#include "games/common/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <set>

namespace score {
namespace {

using nlohmann::json;

std::string shortened(std::string_view text, std::size_t most = 60) {
  return text.size() <= most ? std::string{text} : fmt::format("{}...", text.substr(0, most));
}

std::string case_name(std::string_view id) { return fmt::format("case \"{}\": ", shortened(id)); }

/// Follows the parser through a file, so that it can say where a fault is.
class Scout final : public json::json_sax_t {
public:
  bool null() override { return value(); }
  bool boolean(bool /*flag*/) override { return value(); }
  bool number_integer(number_integer_t /*number*/) override { return value(); }
  bool number_unsigned(number_unsigned_t /*number*/) override { return value(); }
  bool number_float(number_float_t /*number*/, const string_t& /*text*/) override {
    return value();
  }
  bool binary(binary_t& /*bytes*/) override { return value(); }
  bool start_object(std::size_t /*size*/) override { return open(false); }
  bool start_array(std::size_t /*size*/) override { return open(true); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool string(string_t& text) override {
    if (levels_.size() == case_depth && levels_[0].key == "cases" && levels_.back().key == "id") {
      owner_ = case_name(text);
    }
    return value();
  }

  bool key(string_t& text) override {
    levels_.back().key = text;
    if (!levels_.back().keys.insert(text).second) {
      fail("is given twice");
    }
    return true;
  }

  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                   const json::exception& error) override {
    const std::string_view message = error.what();
    fail(fmt::format("is broken JSON: {}", shortened(message.substr(message.find(']') + 2), 240)));
  }

private:
  static constexpr std::size_t case_depth = 3;

  struct Level {
    bool is_list = false;
    std::size_t index = 0;
    std::string key{};
    std::set<std::string> keys{};
  };

  bool value() {
    if (!levels_.empty()) {
      ++levels_.back().index;
    }
    return true;
  }

  bool open(bool is_list) {
    if (levels_.size() == deepest_nesting) {
      fail(fmt::format("is nested more than {} deep", deepest_nesting));
    }
    levels_.push_back({is_list});
    return true;
  }

  bool close() {
    levels_.pop_back();
    if (levels_.size() < case_depth) {
      owner_.clear();
    }
    return value();
  }

  [[noreturn]] void fail(std::string_view cause) const {
    std::string path;
    for (std::size_t depth = owner_.empty() ? 0 : case_depth - 1; depth < levels_.size(); ++depth) {
      const Level& level = levels_[depth];
      if (level.is_list) {
        path += fmt::format("[{}]", level.index);
      } else if (!level.key.empty()) {
        path += (path.empty() ? "" : ".") + level.key;
      }
    }
    throw common::InputError{
        fmt::format("{}{} {}", owner_, path.empty() ? "the file" : shortened(path), cause)};
  }

  std::vector<Level> levels_;
  std::string owner_;
};

} // namespace

json parse_json(std::string_view text) {
  Scout scout;
  json::sax_parse(text, static_cast<json::json_sax_t*>(&scout));
  return json::parse(text);
}

Field Field::as_case(std::string_view id) const { return Field{*value_, case_name(id)}; }

bool Field::has(const std::string& key) const {
  if (!value_->is_object()) {
    must_be("an object");
  }
  return value_->contains(key);
}

Field Field::operator[](const std::string& key) const {
  const bool is_there = has(key);
  Field member{is_there ? value_->at(key) : *value_, owner_,
               (path_.empty() ? "" : path_ + ".") + shortened(key)};
  if (!is_there) {
    member.fail("is missing");
  }
  return member;
}

std::vector<std::string> Field::keys() const {
  if (!value_->is_object()) {
    must_be("an object");
  }
  std::vector<std::string> keys;
  for (const auto& member : value_->items()) {
    keys.push_back(member.key());
  }
  return keys;
}

std::vector<Field> Field::elements(std::size_t most) const {
  if (!value_->is_array()) {
    must_be("a list");
  }
  if (value_->size() > most) {
    fail(fmt::format("has {} entries, and the limit is {}", value_->size(), most));
  }
  std::vector<Field> elements;
  for (const json& element : *value_) {
    elements.emplace_back(element, owner_, fmt::format("{}[{}]", path_, elements.size()));
  }
  return elements;
}

std::string Field::text() const {
  if (!value_->is_string()) {
    must_be("text");
  }
  return value_->get<std::string>();
}

bool Field::flag() const {
  if (!value_->is_boolean()) {
    must_be("true or false");
  }
  return value_->get<bool>();
}

int Field::whole(int lowest, int highest) const {
  const double number = value_->is_number() ? value_->get<double>() : 0.5;
  if (number != std::floor(number) || number < lowest || number > highest) {
    must_be(fmt::format("a whole number from {} to {}", lowest, highest));
  }
  return static_cast<int>(number);
}

float Field::number(float lowest, float highest) const {
  if (!value_->is_number() || value_->get<double>() < lowest || value_->get<double>() > highest) {
    must_be(fmt::format("a number from {} to {}", lowest, highest));
  }
  return value_->get<float>();
}

std::size_t Field::one_of(std::span<const std::string_view> names) const {
  const std::string given = text();
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] == given) {
      return index;
    }
  }
  must_be(fmt::format("one of {}", shortened(fmt::format("{}", fmt::join(names, ", ")), 240)));
}

void Field::fail(std::string_view cause) const {
  throw common::InputError{
      fmt::format("{}{} {}", owner_, path_.empty() ? "the file" : path_, cause)};
}

void Field::must_be(std::string_view wanted) const {
  const std::string found = value_->is_array()    ? "a list"
                            : value_->is_object() ? "an object"
                                                  : shortened(value_->dump());
  fail(fmt::format("must be {}, but is {}", wanted, found));
}

} // namespace score
