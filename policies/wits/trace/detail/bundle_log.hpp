// Records a Tactician's decision: thousands of bundles, of which only the shared parts are kept.
#pragma once

#include <wits/core/math.hpp>
#include <wits/tactician/bundle.hpp>
#include <wits/trace/detail/aims.hpp>
#include <wits/trace/detail/bundle_options.hpp>
#include <wits/trace/detail/hit_rows.hpp>
#include <wits/trace/detail/log.hpp>
#include <wits/trace/detail/packing.hpp>
#include <wits/trace/model.hpp>
#include <wits/trace/terms.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wits::trace::detail {

class BundleLog final : public Log {
public:
  void begin(Stage& stage, const tactician::TracedBattlefield& traced) {
    tiling_ = {traced.layout, traced.cell_size};
    bundles_.cell = tiling_.corners();
    for (Unit& unit : stage.decision.units) {
      unit.at = has_map() ? unit.at : std::nullopt;
    }
    if (traced.moves_after_acting) {
      bundles_.acting_share = traced.acting_place_share;
    }
    if (traced.spends_action_points) {
      stage.decision.budget = traced.action_points;
    }
    for (const tactician::Wall& wall : traced.walls) {
      stage.decision.walls.push_back({point_at(wall.from), point_at(wall.to)});
    }
  }

  void begin(const tactician::TracedPosition& traced) {
    current_ = Part::position;
    rows_.resize(traced.index < rows_.size() ? rows_.size() : traced.index + std::size_t{1});
    rows_[traced.index] = static_cast<std::uint32_t>(points_.size());
    points_.push_back(point_at(traced.position));
  }

  void begin(const tactician::TracedHit& traced) {
    current_ = Part::hit;
    hits_.begin(traced);
  }

  void begin(const Stage& stage, const tactician::TracedOutcome& traced) {
    current_ = Part::hit;
    hits_.begin(stage.decision, traced);
  }

  void begin(const tactician::TracedAim& traced) {
    current_ = Part::aim;
    aim_ = traced;
  }

  void begin(const Stage& stage, const tactician::TracedBundle& traced) {
    current_ = Part::bundle;
    const tactician::TracedAim aim = aim_of(traced.bundle);
    if (leaders_.empty() || leaders_.back().key != key_for(aim)) {
      open_lead(stage, aim);
    }
    position_ = row_of_position(traced.position_index);
    bundles_.start = traced.bundle.moves ? bundles_.start : position_;
    outcome_ = hits_.take(aim.skill, traced.hits, stage.decision.actor);
    if (traced.end_index != traced.position_index) {
      outcome_.end = row_of_position(traced.end_index);
    }
    // A later step's lead may not be open yet, so until write() it is known by its aim's row.
    for (const tactician::TracedStep& step : traced.later) {
      if (const Index row = row_at(aim_rows_, key_of(step.skill, step.target, step.aim_point))) {
        outcome_.later.push_back({*row, step.share});
      }
    }
  }

  void pick(const Bundle& bundle, float score) {
    pick_ = bundle;
    pick_->score = score;
  }

  /// A bundle's own terms are only the categories, which terms_of() rebuilds.
  [[nodiscard]] bool wants_terms() const override { return current_ != Part::bundle; }

  void scored(float score, std::vector<Term>&& terms) override {
    if (current_ == Part::position) {
      add_row(bundles_.movement, points_.size() - 1, terms);
    } else if (current_ == Part::hit) {
      hits_.scored(terms);
    } else if (current_ == Part::aim) {
      aim_rows_.try_emplace(key_for(aim_), static_cast<std::uint32_t>(aims_.size()));
      add_row(bundles_.target, aims_.size(), terms);
      aims_.push_back(aim_);
    } else {
      extend_runs(bundles_.leads.back(), covered_, position_, std::move(outcome_));
      Leader& leader = leaders_.back();
      if (!leader.score || larger(-infinity, score) > larger(-infinity, *leader.score)) {
        leader.score = score;
        leader.position = position_;
      }
    }
  }

  void vetoed(std::string_view reason, std::vector<Term>&& /*terms*/, bool /*overrules*/) override {
    if (current_ == Part::position) {
      close_position(bundles_.closed, static_cast<std::uint32_t>(points_.size() - 1), reason);
    } else if (current_ == Part::aim) {
      refused_.push_back({aim_, std::string{reason}});
    } else if (current_ == Part::bundle) {
      extend_runs(bundles_.leads.back(), covered_, position_, {std::string{reason}});
      // Any other veto says more than being out of range does.
      if (std::string& veto = leaders_.back().veto; veto.empty() || veto == "OutOfRange") {
        veto = reason;
      }
    }
  }

  void write(Trace& trace, Stage& stage, float /*floor*/) override {
    Decision& decision = stage.decision;
    number_later_steps(bundles_, aims_.size());
    hits_.write(bundles_);
    if (decision.bundles) {
      take_blend(bundles_, *decision.bundles);
    }
    write_options(stage);
    for (const Refused& refused : refused_) {
      decision.options.push_back(option_for(stage, decision.actor, refused.aim));
      decision.options.back().veto = refused.veto;
    }
    share_pattern(trace, bundles_, std::move(points_));
    decision.bundles = std::move(bundles_);
    if (decision.pick) {
      Option& pick = decision.options[*decision.pick];
      pick.terms = terms_of(decision, pick);
    }
  }

private:
  enum class Part : std::uint8_t { position, hit, aim, bundle };

  struct Refused {
    tactician::TracedAim aim;
    std::string veto;
  };

  [[nodiscard]] bool has_map() const { return tiling_.layout != tactician::Layout::no_map; }

  static std::string key_for(const tactician::TracedAim& aim) {
    return key_of(aim.skill, aim.target, aim.aim_point);
  }

  [[nodiscard]] std::uint32_t row_of_position(std::uint32_t index) const {
    return index < rows_.size() ? rows_[index] : 0;
  }

  void open_lead(const Stage& stage, const tactician::TracedAim& aim) {
    const Option option = option_for(stage, stage.decision.actor, aim);
    Lead lead{option.label, option.target, row_at(aim_rows_, key_for(aim))};
    lead.aim_at = option.aim_at;
    lead.area = lead.aim ? tiling_.area_of(aims_[*lead.aim]) : std::nullopt;
    bundles_.leads.push_back(std::move(lead));
    leaders_.push_back({key_for(aim), aim.skill});
    covered_ = 0;
  }

  /// The best bundle of each lead, and the pick.
  void write_options(Stage& stage) const {
    Decision& decision = stage.decision;
    const BundleOptions options{bundles_, points_, leaders_, stage.costs, has_map()};
    for (std::uint32_t lead = 0; lead < leaders_.size(); ++lead) {
      const Leader& leader = leaders_[lead];
      const bool is_picked = pick_ && leader.key == key_for(aim_of(*pick_));
      const auto add = [&](std::optional<float> score, std::uint32_t position) {
        Option& option = decision.options.emplace_back(options.at(lead, score, position));
        option.eligible = (is_picked || !bundles_.has_selector) &&
                          score.value_or(-infinity) >= decision.threshold.value_or(infinity);
      };
      if (is_picked) {
        decision.pick = static_cast<std::uint32_t>(decision.options.size());
        add(pick_->score, position_of(*pick_));
      }
      if (!is_picked || leader.score != pick_->score) {
        add(leader.score, leader.position);
      }
    }
  }

  [[nodiscard]] std::uint32_t position_of(const Bundle& bundle) const {
    if (bundle.place != Bundle::none) {
      return row_of_position(bundle.place);
    }
    if (!bundle.moves && bundles_.start) {
      return *bundles_.start;
    }
    for (std::uint32_t row = 0; row < points_.size(); ++row) {
      if (points_[row] == point_at(bundle.destination) && row != bundles_.start) {
        return row;
      }
    }
    return 0;
  }

  Bundles bundles_;
  Tiling tiling_;
  std::vector<Point> points_;
  std::vector<std::uint32_t> rows_; ///< By index in the Pattern or among the places.
  HitRows hits_;
  std::vector<tactician::TracedAim> aims_; ///< By row of Bundles::target.
  RowIndex aim_rows_;
  std::vector<Leader> leaders_;
  std::vector<Refused> refused_;
  std::optional<Bundle> pick_;

  Part current_ = Part::position;
  tactician::TracedAim aim_{};
  std::uint32_t position_ = 0;
  std::uint32_t covered_ = 0; ///< By the runs of the last lead.
  Outcome outcome_;
};

} // namespace wits::trace::detail
