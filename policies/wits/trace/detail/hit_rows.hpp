// The rows of Bundles::action: what a skill does to one unit, kept once however often it is met.
#pragma once

#include <wits/tactician/traced.hpp>
#include <wits/trace/detail/figure.hpp>
#include <wits/trace/detail/packing.hpp>
#include <wits/trace/model.hpp>
#include <wits/trace/terms.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace wits::trace::detail {

/// A pair of indices, or any other bytes, to look a row up by.
using RowIndex = std::map<std::string, std::uint32_t>;

template <class... Numbers>
std::string key_of(Numbers... numbers) {
  std::string key;
  (key.append(reinterpret_cast<const char*>(&numbers), sizeof(numbers)), ...);
  return key;
}

inline Index row_at(const RowIndex& rows, const std::string& key) {
  const auto found = rows.find(key);
  return found != rows.end() ? Index{found->second} : std::nullopt;
}

class HitRows {
public:
  /// A sure hit, which every bundle of this skill shares.
  void begin(const tactician::TracedHit& hit) {
    key_ = key_of(hit.skill, hit.unit);
    unit_ = hit.unit;
    is_outcome_ = false;
  }

  /// One outcome of the next bundle.
  void begin(const Decision& decision, const tactician::TracedOutcome& outcome) {
    if (outcome.step != 0 || outcome.unit != victim_) {
      end_victim();
    }
    if (outcome.step == 0 && !outcome.on_actor) {
      victim_ = outcome.unit;
      chance_left_ -= outcome.chance;
    }
    name_ = outcome.step > 0 ? "step " + std::to_string(outcome.step + 1) + ", " : "";
    name_ += outcome.healing > 0 && outcome.damage == 0 ? figure(outcome.healing) + " healing"
                                                        : figure(outcome.damage) + " damage";
    name_ += outcome.on_actor ? " back from " + unit_name(decision.units, outcome.unit) : "";
    unit_ = outcome.on_actor ? decision.actor.value_or(unknown_unit) : outcome.unit;
    key_ = key_of(outcome.skill, unit_) + name_;
    chance_ = outcome.chance;
    is_outcome_ = true;
  }

  void scored(const std::vector<Term>& terms) {
    if (is_outcome_) {
      add_values(terms);
      add_hit(row_for(terms), chance_);
    } else {
      row_for(terms);
    }
  }

  /// The hits of a bundle: the outcomes since the last, or else the sure hits on these units.
  Outcome take(std::uint32_t skill, std::span<const std::uint32_t> units, Index actor) {
    end_victim();
    // The search adds the actor's own hit last.
    for (const bool is_own : {false, true}) {
      for (const std::uint32_t unit : units) {
        const Index row = is_outcome_ ? std::nullopt : row_at(rows_, key_of(skill, unit));
        if (row && (unit == actor) == is_own) {
          next_.hits.push_back(*row);
        }
      }
    }
    return std::exchange(next_, {});
  }

  void write(Bundles& bundles) {
    bundles.action = std::move(columns_);
    bundles.hit_units = std::move(units_);
    if (is_outcome_) {
      bundles.hit_names = std::move(names_);
    }
  }

private:
  static constexpr std::uint32_t unknown_unit = ~std::uint32_t{0};

  void add_values(const std::vector<Term>& terms) {
    for (const Term& term : terms) {
      key_ += key_of(term.raw, static_cast<std::uint32_t>(term.terms.size()));
      add_values(term.terms);
    }
  }

  std::uint32_t row_for(const std::vector<Term>& terms) {
    const auto [entry, is_new] = rows_.try_emplace(key_, static_cast<std::uint32_t>(units_.size()));
    if (is_new) {
      add_row(columns_, units_.size(), terms);
      units_.push_back(unit_);
      names_.push_back(name_);
    }
    return entry->second;
  }

  /// Outcomes that are alike are one hit, with the sum of their chances.
  void add_hit(std::uint32_t row, float chance) {
    for (std::size_t index = 0; index < next_.hits.size(); ++index) {
      if (next_.hits[index] == row) {
        next_.chances[index] += chance;
        return;
      }
    }
    next_.hits.push_back(row);
    next_.chances.push_back(chance);
  }

  /// What a victim's chances leave of 1 is shown as a hit of no value.
  void end_victim() {
    constexpr float rounding = 1e-5F;
    if (victim_ && chance_left_ > rounding) {
      unit_ = *victim_;
      name_ = "nothing happens";
      key_ = key_of(unit_) + name_;
      add_hit(row_for({}), chance_left_);
    }
    victim_.reset();
    chance_left_ = 1;
  }

  RowIndex rows_;
  std::vector<Column> columns_;
  std::vector<std::uint32_t> units_;
  std::vector<std::string> names_;
  Outcome next_;
  Index victim_; ///< Whose outcomes are being listed.
  float chance_left_ = 1;

  // The hit under way. A decision has sure hits or outcomes, and never both.
  bool is_outcome_ = false;
  std::string key_;
  std::string name_;
  std::uint32_t unit_ = 0;
  float chance_ = 1;
};

} // namespace wits::trace::detail
