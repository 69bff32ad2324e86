// Records a Tactician's decision: thousands of bundles, of which only the shared parts are kept.
#pragma once

#include <wits/core/math.hpp>
#include <wits/tactician/blend.hpp>
#include <wits/tactician/bundle.hpp>
#include <wits/trace/detail/aims.hpp>
#include <wits/trace/detail/bundle_options.hpp>
#include <wits/trace/detail/hit_rows.hpp>
#include <wits/trace/detail/log.hpp>
#include <wits/trace/detail/packing.hpp>
#include <wits/trace/detail/place_log.hpp>
#include <wits/trace/model.hpp>
#include <wits/trace/terms.hpp>

#include <array>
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
    position_tickets_.push_back(traced.ticket);
    places.begin_place();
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
      lead_tickets_.push_back(traced.ticket);
    }
    is_in_range_ = traced.is_in_range;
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

  void note(const tactician::UntracedCategories& more) {
    untraced_ = {untraced_.movement || more.movement, untraced_.target || more.target,
                 untraced_.action || more.action};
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
      if (Leader& leader = leaders_.back(); !leader.is_in_range) {
        leader.veto = reason;
        leader.is_in_range = is_in_range_;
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
    costs_ = stage.costs;
    write_options(stage);
    write_refused(stage);
    write_tickets();
    write_untraced(decision.knobs);
    places.write(bundles_, decision.units.size());
    share_pattern(trace, bundles_, points_);
    decision.bundles = std::move(bundles_);
    if (decision.pick) {
      Option& pick = decision.options[*decision.pick];
      pick.terms = terms_of(decision, pick);
    }
  }

  /// The key is the skill, the target, the aim point, the place, and whether it moves.
  std::uint32_t option_for(Decision& decision, Described&& candidate) const override {
    const auto part = [&](std::size_t index) {
      return static_cast<std::uint32_t>(candidate.key[index]);
    };
    const auto [x, y] = candidate.option.at.value_or(Point{});
    const Bundle bundle{{x, y}, part(4) != 0, part(0), part(1), 0, part(3), part(2)};
    for (std::uint32_t lead = 0; lead < leaders_.size() && decision.bundles; ++lead) {
      if (leaders_[lead].key == key_for(aim_of(bundle))) {
        candidate.option =
            BundleOptions{*decision.bundles, points_, leaders_, costs_, has_map()}.at(
                lead, candidate.option.score, position_of(bundle));
        break;
      }
    }
    for (std::uint32_t index = 0; index < decision.options.size(); ++index) {
      const Option& option = decision.options[index];
      if (option.lead && option.lead == candidate.option.lead &&
          option.position == candidate.option.position) {
        return index;
      }
    }
    decision.options.push_back(std::move(candidate.option));
    return static_cast<std::uint32_t>(decision.options.size() - 1);
  }

  PlaceLog places;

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
    const Option option = detail::option_for(stage, stage.decision.actor, aim);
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
    const BundleOptions options{bundles_, points_, leaders_, costs_, has_map()};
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

  /// The aims that were refused from every position, and the skills that had no aim at all.
  void write_refused(Stage& stage) const {
    Decision& decision = stage.decision;
    std::vector<bool> is_listed(decision.actor ? stage.skills[*decision.actor].size() : 0);
    const auto list = [&](std::uint32_t skill) {
      if (skill < is_listed.size()) {
        is_listed[skill] = true;
      }
    };
    for (const Leader& leader : leaders_) {
      list(leader.skill);
    }
    for (const Refused& refused : refused_) {
      decision.options.push_back(detail::option_for(stage, decision.actor, refused.aim));
      decision.options.back().veto = refused.veto;
      list(refused.aim.skill);
    }
    for (std::size_t skill = 0; skill < is_listed.size() && pick_ && !pick_->is_cut_short;
         ++skill) {
      if (!is_listed[skill]) {
        decision.options.push_back(
            {skill_name(stage, decision.actor, skill, "skill"), {}, "ChangesNothing"});
      }
    }
  }

  void write_tickets() {
    bundles_.tickets = ranks_of(position_tickets_);
    const std::vector<std::uint32_t> ranks = ranks_of(lead_tickets_);
    for (std::size_t lead = 0; lead < ranks.size(); ++lead) {
      bundles_.leads[lead].ticket = ranks[lead];
    }
  }

  /// The weights of target and action say together which later steps are best.
  void write_untraced(std::vector<Knob>& knobs) const {
    for (const auto& [is_untraced, columns] : {std::pair{untraced_.movement, &bundles_.movement},
                                               std::pair{untraced_.target, &bundles_.target},
                                               std::pair{untraced_.action, &bundles_.action}}) {
      for (std::size_t index = 0; is_untraced && index < columns->size(); ++index) {
        mark_untraced(knobs, (*columns)[index]);
      }
    }
    if (untraced_.target) {
      KnobList::state(knobs, name_of<TargetCategory>, KnobEffect::untraced);
      KnobList::state(knobs, name_of<ActionCategory>, KnobEffect::untraced);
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
  std::vector<float> costs_;
  std::vector<std::uint64_t> position_tickets_;
  std::vector<std::array<std::uint64_t, 2>> lead_tickets_;
  tactician::UntracedCategories untraced_;

  Part current_ = Part::position;
  tactician::TracedAim aim_{};
  std::uint32_t position_ = 0;
  std::uint32_t covered_ = 0; ///< By the runs of the last lead.
  bool is_in_range_ = true;
  Outcome outcome_;
};

} // namespace wits::trace::detail
