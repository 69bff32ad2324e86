// Records a decision whose options are few enough to keep one by one.
#pragma once

#include <wits/core/math.hpp>
#include <wits/trace/detail/log.hpp>
#include <wits/trace/model.hpp>
#include <wits/trace/traits.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wits::trace::detail {

class OptionLog final : public Log {
public:
  void add(Described&& described) {
    entries_.push_back(
        {described.option.label, described.key, described.kind, std::move(described.option)});
  }

  void pick(Described&& described, float score) {
    pick_ = find(described.option.label, described.key, score);
    if (pick_) {
      entries_[*pick_].option.path = std::move(described.option.path);
    } else {
      pick_ = static_cast<std::uint32_t>(entries_.size());
      add(std::move(described));
      current().score = score;
    }
    if (!amended_.empty()) {
      entries_[*pick_].option.label = amended_;
    }
  }

  /// Gives the pick that comes next the label of what is really done.
  void amend(std::string label) { amended_ = std::move(label); }

  /// The scores so far of one kind of option, each with its terms.
  [[nodiscard]] std::vector<Term> scores_of(std::uint32_t kind) const {
    std::vector<Term> scores;
    for (const Entry& entry : entries_) {
      if (const auto score = entry.option.score; score && entry.kind == kind) {
        scores.push_back({entry.label, *score, 1, *score, {}, "sum", entry.option.terms});
      }
    }
    return scores;
  }

  /// Null before the first option.
  Option* under_way() { return entries_.empty() ? nullptr : &current(); }

  /// Puts a target's own name, if it has one, in place of what follows "on" in the label.
  void aim(const std::string& name, std::optional<Point> at) {
    Option& option = current();
    if (!name.empty()) {
      option.label = option.label.substr(0, option.label.rfind(" on ")) + " on " + name;
    }
    if (at) {
      option.at = at;
      option.at_name = name;
    }
  }

  void scored(float score, std::vector<Term>&& terms) override {
    current().score = score;
    current().terms = std::move(terms);
  }

  void vetoed(std::string_view reason, std::vector<Term>&& terms, bool overrules) override {
    const Entry& last = entries_.back();
    if (const Index earlier = overrules ? find(last.label, last.key, {}) : std::nullopt) {
      entries_[*earlier].option.veto = reason;
      entries_.pop_back();
    } else {
      current().veto = reason;
      current().terms = std::move(terms);
    }
  }

  void write(Trace& /*trace*/, Stage& stage, float floor) override {
    Decision& decision = stage.decision;
    decision.pick = pick_;
    for (Entry& entry : entries_) {
      Option& option = entry.option;
      const float score = option.score.value_or(-infinity);
      option.eligible =
          pick_ == decision.options.size() ||
          (option.veto.empty() && score > floor && score >= decision.threshold.value_or(-infinity));
      decision.options.push_back(std::move(option));
    }
  }

  std::uint32_t option_for(Decision& decision, Described&& candidate) const override {
    Index index;
    for (std::uint32_t place = 0; place < entries_.size(); ++place) {
      const Entry& entry = entries_[place];
      if (entry.key == candidate.key && (entry.label == candidate.option.label ||
                                         (!index && entry.label == candidate.unamended_label))) {
        index = place;
      }
    }
    if (!index) {
      index = static_cast<std::uint32_t>(decision.options.size());
      decision.options.push_back(candidate.option);
    }
    Option& option = decision.options[*index];
    option.label = std::move(candidate.option.label);
    option.path = std::move(candidate.option.path);
    if (!option.veto.empty()) {
      option.remarks.push_back(
          "By itself the AI would pass it over: " + std::exchange(option.veto, {}) + '.');
    }
    return *index;
  }

private:
  using Key = decltype(Described::key);

  Option& current() { return entries_.back().option; }

  struct Entry {
    std::string label; ///< As it was first described.
    Key key;
    std::uint32_t kind;
    Option option;
  };

  /// The first such option that has a score: this score, if one is given.
  [[nodiscard]] Index find(const std::string& label, const Key& key,
                           std::optional<float> score) const {
    for (std::uint32_t index = 0; index < entries_.size(); ++index) {
      const Entry& entry = entries_[index];
      if (entry.key == key && entry.label == label && entry.option.score &&
          (!score || entry.option.score == score)) {
        return index;
      }
    }
    return {};
  }

  std::vector<Entry> entries_;
  Index pick_;
  std::string amended_;
};

} // namespace wits::trace::detail
