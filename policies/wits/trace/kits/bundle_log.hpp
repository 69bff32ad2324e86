// Records a Tactician's decision: thousands of bundles, of which only the shared parts are kept.
#pragma once

#include <wits/core/math.hpp>
#include <wits/tactician/bundle.hpp>
#include <wits/trace/detail/log.hpp>
#include <wits/trace/detail/packing.hpp>
#include <wits/trace/model.hpp>
#include <wits/trace/terms.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

namespace wits::trace::detail {

class BundleLog final : public Log {
public:
  void begin(const Stage& /*stage*/, const tactician::TracedPosition& traced) {
    current_ = Part::position;
    rows_[traced.index] = static_cast<std::uint32_t>(points_.size());
    points_.push_back({traced.position.x, traced.position.y});
  }

  void begin(const Stage& /*stage*/, const tactician::TracedHit& traced) {
    current_ = Part::hit;
    hits_[{traced.skill, traced.unit}] = static_cast<std::uint32_t>(bundles_.hit_units.size());
    bundles_.hit_units.push_back(traced.unit);
  }

  void begin(const Stage& stage, const tactician::TracedAim& traced) {
    current_ = Part::aim;
    aimed_ = {traced.skill, traced.target};
    aim_ = option_for(stage, aimed_);
  }

  void begin(const Stage& stage, const tactician::TracedBundle& traced) {
    current_ = Part::bundle;
    const Pair pair{traced.bundle.skill, traced.bundle.target};
    if (leaders_.empty() || leaders_.back().pair != pair) {
      open_lead(stage, pair);
    }
    position_ = rows_[traced.position_index];
    bundles_.start = traced.bundle.moves ? bundles_.start : position_;
    outcome_ = {};
    // The search adds the actor's own hit last.
    for (const bool is_own : {false, true}) {
      for (const std::uint32_t unit : traced.hits) {
        const auto hit = hits_.find({pair.first, unit});
        if ((unit == stage.decision.actor) == is_own && hit != hits_.end()) {
          outcome_.hits.push_back(hit->second);
        }
      }
    }
  }

  /// A bundle's own terms are only the categories, which terms_of() rebuilds.
  [[nodiscard]] bool wants_terms() const override { return current_ != Part::bundle; }

  void scored(float score, std::vector<Term>&& terms) override {
    if (current_ == Part::position) {
      add_row(bundles_.movement, points_.size() - 1, terms);
    } else if (current_ == Part::hit) {
      add_row(bundles_.action, bundles_.hit_units.size() - 1, terms);
    } else if (current_ == Part::aim) {
      const auto row = static_cast<std::uint32_t>(aims_.size());
      aims_[aimed_] = row;
      add_row(bundles_.target, row, terms);
    } else {
      extend_runs(bundles_.leads.back(), covered_, position_, outcome_);
      Option& best = leaders_.back().best;
      if (!best.score || larger(-infinity, score) > larger(-infinity, *best.score)) {
        place(best, position_, score);
      }
    }
  }

  void vetoed(std::string_view reason, std::vector<Term>&& /*terms*/, bool /*overrules*/) override {
    if (current_ == Part::position) {
      close_position(bundles_.closed, static_cast<std::uint32_t>(points_.size() - 1), reason);
    } else if (current_ == Part::aim) {
      aim_.veto = reason;
      refused_.push_back(aim_);
    } else if (current_ == Part::bundle) {
      extend_runs(bundles_.leads.back(), covered_, position_, {std::string{reason}});
      // Any other veto says more than being out of range does.
      Option& best = leaders_.back().best;
      if (!best.score && (best.veto.empty() || best.veto == "OutOfRange")) {
        best.veto = reason;
      }
    }
  }

  void picked(const Stage& /*stage*/, const Bundle& bundle, float score) {
    pick_ = {bundle, score};
  }

  void write(Trace& trace, Stage& stage, float /*floor*/) override {
    Decision& decision = stage.decision;
    const Bundles blended = decision.bundles.value_or(Bundles{});
    bundles_.blend = blended.blend;
    bundles_.move = blended.move;
    bundles_.act = blended.act;
    bundles_.move_and_act = blended.move_and_act;
    bundles_.has_selector = blended.has_selector;
    for (Leader& leader : leaders_) {
      if (pick_ && leader.pair == Pair{pick_->first.skill, pick_->first.target}) {
        Option pick = leader.best;
        place(pick, position_of(pick_->first), pick_->second);
        decision.pick = static_cast<std::uint32_t>(decision.options.size());
        decision.options.push_back(pick);
        if (pick.score == leader.best.score) {
          continue;
        }
      }
      decision.options.push_back(std::move(leader.best));
    }
    for (Option& option : decision.options) {
      const bool is_in_draw =
          !bundles_.has_selector ||
          (decision.pick && option.lead == decision.options[*decision.pick].lead);
      option.eligible =
          is_in_draw && option.score.value_or(-infinity) >= decision.threshold.value_or(infinity);
    }
    decision.options.insert(decision.options.end(), refused_.begin(), refused_.end());

    share_pattern(trace, bundles_, points_);
    decision.bundles = std::move(bundles_);
    if (decision.pick) {
      Option& pick = decision.options[*decision.pick];
      pick.terms = terms_of(decision, pick);
    }
  }

private:
  enum class Part : std::uint8_t { position, hit, aim, bundle };
  using Pair = std::pair<std::uint32_t, std::uint32_t>; ///< A skill and a unit.

  struct Leader {
    Pair pair;
    Option best;
  };

  static Option option_for(const Stage& stage, Pair pair) {
    if (pair.first == Bundle::none) {
      return {"Move or wait"};
    }
    Option option{skill_name(stage, stage.decision.actor, pair.first, "skill")};
    aim_at_unit(option, stage, pair.second);
    return option;
  }

  void open_lead(const Stage& stage, Pair pair) {
    Option option = option_for(stage, pair);
    option.lead = static_cast<std::uint32_t>(bundles_.leads.size());
    const auto aim = aims_.find(pair);
    bundles_.leads.push_back(
        {option.label, option.target, aim != aims_.end() ? Index{aim->second} : std::nullopt});
    leaders_.push_back({pair, std::move(option)});
    covered_ = 0;
  }

  void place(Option& option, std::uint32_t position, float score) const {
    option.score = score;
    option.veto.clear();
    option.position = position;
    option.at = points_[position];
  }

  [[nodiscard]] std::uint32_t position_of(const Bundle& bundle) const {
    if (!bundle.moves && bundles_.start) {
      return *bundles_.start;
    }
    const Point wanted{bundle.destination.x, bundle.destination.y};
    const auto found = std::find(points_.begin(), points_.end(), wanted);
    return found != points_.end() ? static_cast<std::uint32_t>(found - points_.begin()) : 0;
  }

  Bundles bundles_;
  std::vector<Point> points_;
  std::map<std::uint32_t, std::uint32_t> rows_; ///< By index in the Pattern.
  std::map<Pair, std::uint32_t> hits_;
  std::map<Pair, std::uint32_t> aims_;
  std::vector<Leader> leaders_;
  std::vector<Option> refused_;
  std::optional<std::pair<Bundle, float>> pick_;

  Part current_ = Part::position;
  Pair aimed_;
  Option aim_;
  std::uint32_t position_ = 0;
  std::uint32_t covered_ = 0; ///< By the runs of the last lead.
  Outcome outcome_;
};

} // namespace wits::trace::detail
