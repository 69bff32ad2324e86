#include "lab/score/json_field.hpp"

#include "games/common/text.hpp"

#include <wits/trace/detail/nesting.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace score {
namespace {

using nlohmann::json;

std::string shortened(std::string_view text, std::size_t most = 60) {
  return text.size() <= most ? std::string{text} : fmt::format("{}...", text.substr(0, most));
}

std::string case_name(std::string_view id) { return fmt::format("case \"{}\": ", shortened(id)); }

} // namespace

json parse_json(std::string_view text) {
  if (wits::trace::detail::nests_deeper_than(32, text)) {
    throw common::InputError{"the file is nested more than 32 deep"};
  }
  try {
    return json::parse(text);
  } catch (const json::exception& error) {
    const std::string_view message = error.what();
    throw common::InputError{fmt::format("the file is not JSON in UTF-8: {}",
                                         shortened(message.substr(message.find(' ') + 1), 240))};
  }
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
