// Records a decision whose options are few enough to keep one by one.
#pragma once

#include <wits/core/math.hpp>
#include <wits/trace/detail/labels.hpp>
#include <wits/trace/model.hpp>

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace wits::trace::detail {

class OptionLog {
public:
  void begin(Described described) { entries_.push_back(std::move(described)); }

  void scored(float score, std::vector<Term> terms) {
    if (!entries_.empty()) {
      entries_.back().option.score = score;
      entries_.back().option.terms = std::move(terms);
    }
  }

  void vetoed(std::string_view reason, std::vector<Term> terms, const Decision& decision) {
    if (entries_.empty()) {
      return;
    }
    // A utility AI may overrule an option that it has already scored.
    const Index earlier = decision.kit == "utility" ? find(entries_.back(), {}) : std::nullopt;
    if (earlier) {
      entries_.pop_back();
      entries_[*earlier].option.veto = reason;
    } else {
      entries_.back().option.veto = reason;
      entries_.back().option.terms = std::move(terms);
    }
  }

  void picked(Described described, float score, Decision& decision) {
    decision.pick = find(described, score);
    if (decision.pick) {
      entries_[*decision.pick].option.path = std::move(described.option.path);
    } else {
      decision.pick = static_cast<std::uint32_t>(entries_.size());
      begin(std::move(described));
      scored(score, {});
    }
  }

  void write(Decision& decision) {
    const float floor = decision.kit == "utility" ? 0 : -infinity;
    bool may_switch = false;
    for (Described& entry : entries_) {
      Option& option = entry.option;
      const float score = option.score.value_or(-infinity);
      option.eligible =
          decision.pick == decision.options.size() ||
          (option.veto.empty() && score > floor && score >= decision.threshold.value_or(-infinity));
      may_switch = may_switch || (decision.kit == "trainer" && option.score &&
                                  entry.key[0] == static_cast<int>(BattleAction::Kind::switch_in));
      decision.options.push_back(std::move(option));
    }
    // A switch is scored from moves that are not traced, so other weights cannot be worked out.
    for (Option& option : decision.options) {
      if (may_switch) {
        forget_knobs(option.terms);
      }
    }
  }

private:
  /// The first such option that has a score: this score, if one is given.
  [[nodiscard]] Index find(const Described& wanted, std::optional<float> score) const {
    for (std::uint32_t place = 0; place < entries_.size(); ++place) {
      const Described& entry = entries_[place];
      if (entry.key == wanted.key && entry.option.label == wanted.option.label &&
          entry.option.score && (!score || entry.option.score == score)) {
        return place;
      }
    }
    return {};
  }

  std::vector<Described> entries_;
};

} // namespace wits::trace::detail
