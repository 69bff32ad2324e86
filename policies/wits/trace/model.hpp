// A trace as plain data. It mirrors the JSON format, which docs/trace_format.md defines.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace wits {
namespace trace {

using Index = std::optional<std::uint32_t>;
using Point = std::array<float, 2>;

struct Term {
  std::string name;
  float raw = 0;
  float weight = 1;
  float contribution = 0;
  Index knob{};       ///< The one that gives the weight.
  std::string join{}; ///< How `terms` make `raw`, where that is known.
  std::vector<Term> terms{};
};

/// A comparison on which an option depends. It passes if `left` `is` `right`, by contribution.
struct Test {
  std::string name;
  Term left{};
  std::string is{}; ///< "<", "<=", ">" or ">=".
  Term right{};
  std::string veto{}; ///< What the option gets when it fails. Without one the test only informs.
  bool drawn = false; ///< Whether `left` is a random draw.
};

/// One move or skill of a whole turn.
struct TurnStep {
  std::string label;
  std::optional<Point> at{};
  Index target{}; ///< A unit.
  std::optional<float> cost{};
  std::optional<float> score{};
  Index actor{}; ///< The unit that takes it, where a squad decides.
};

struct Option {
  std::string label;
  std::optional<float> score{};
  std::string veto{};
  bool eligible = false; ///< It reached the selector, and its threshold if it has one.
  std::optional<Point> at{};
  std::vector<Point> path{};
  Index target{}; ///< A unit.
  Index lead{};   ///< With `position`, its place among the Bundles.
  Index position{};
  std::vector<Term> terms{}; ///< Read them with terms_of(): most bundles keep none here.
  std::vector<Test> tests{};
  bool harms_ally = false;
  std::string at_name{};          ///< The name of a target that is at `at`, and is no unit.
  std::optional<Point> aim_at{};  ///< The point on the ground that it is aimed at.
  std::optional<Point> ends_at{}; ///< Where the actor walks after it has acted from `at`.
  std::vector<TurnStep> steps{};
  Index actor{};                       ///< The unit that would act, where a squad decides.
  std::vector<Term> tie_breaks{};      ///< In turn, the higher contribution wins a tie.
  std::vector<std::string> remarks{};  ///< Whole sentences on what it would do.
  std::vector<std::uint32_t> harmed{}; ///< The allies that `harms_ally` is true of.
};

struct Knob {
  std::string name; ///< Its dotted path.
  float value = 0;
  bool tunable = false;
  std::optional<float> lowest{};
  std::optional<float> highest{};
  std::string group{}; ///< The weights that it shares a total with.
  bool whole = false;
  /// On this decision: "traced" if the terms and tests show all of it, "untraced" or "none".
  std::string effect{};
};

struct Unit {
  std::string name;
  std::uint32_t team = 0;
  std::optional<Point> at{};
  float radius = 0;
  std::optional<float> health{};
  std::optional<float> max_health{};
  bool benched = false;
  std::string stance{}; ///< To the actor: "ally", "foe", "neutral" or "unseen". Else by its team.
  Index size{};         ///< The side of a square body, in tiles.
  Index row{};          ///< In a party. The lowest is the front.
  std::vector<std::string> statuses{};
};

struct Obstacle {
  Point at{};
  float radius = 0;
};

/// What lies between two tiles: "low cover", "fence", "door" or "wall".
struct Edge {
  std::string kind;
  Point from{};
  Point to{};

  friend bool operator==(const Edge&, const Edge&) = default;
};

/// Where the tiles of a map of hexes lie. Tile (x, y) is at `(x, y) * pitch` from the map's corner,
/// plus `shift[0]` across in an odd row, and `shift[1]` down in an odd column.
struct Hexes {
  Point pitch{};
  Point shift{};

  friend bool operator==(const Hexes&, const Hexes&) = default;
};

/// Tiles of side 1: `.` is ground, `~` blocks walking, `=` is low cover, `:` blocks sight, and `#`
/// blocks both.
struct Map {
  Point corner{};
  std::vector<std::string> rows;
  std::vector<std::string> heights{}; ///< A digit for each tile, or no rows where all are level.
  std::vector<Edge> edges{};
  std::optional<Hexes> hexes{};

  friend bool operator==(const Map&, const Map&) = default;
};

/// One Term for many rows. A row that did not evaluate it has no value.
struct Column {
  std::string name;
  float weight = 1;
  Index knob{};
  std::string join{};
  std::vector<std::optional<float>> raw{};
  std::vector<Column> terms{};
};

/// A skill that is planned for later in a turn of action points.
struct LaterStep {
  std::uint32_t lead = 0;
  float share = 1; ///< The chance that it is still of use, which weighs its row of Bundles::target.

  friend bool operator==(const LaterStep&, const LaterStep&) = default;
};

/// What comes of a lead from some positions: a veto, or else these rows of Bundles::action.
struct Outcome {
  std::string veto{};
  std::vector<std::uint32_t> hits{};
  std::vector<float> chances{}; ///< One for each hit, or none if all are sure.
  Index end{};                  ///< The position to which the actor moves on.
  std::vector<LaterStep> later{};

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// What a skill covers: a disc round its aim, a line or a cone from the actor, or cells.
struct Area {
  std::optional<float> radius{};
  std::optional<float> width{};
  std::optional<float> half_angle{}; ///< In radians.
  std::optional<float> reach{};      ///< The length of a line or a cone.
  std::vector<Point> cells{};
};

/// A skill on a target, or moving alone.
struct Lead {
  std::string label;
  Index target{};
  Index aim{}; ///< Its row of Bundles::target. Moving alone has none.
  std::vector<Outcome> outcomes{};
  std::vector<std::array<std::uint32_t, 2>> runs{}; ///< So many positions have this outcome.
  std::optional<Point> aim_at{};
  std::optional<Area> area{};
  Index ticket{}; ///< Of the eligible leads, the one with the lowest is drawn.
};

/// One step of a route. Routes that begin alike share their first.
struct Waypoint {
  Point at{};
  Index before{};                         ///< An earlier waypoint, unless this is a first step.
  std::vector<std::uint32_t> reactions{}; ///< The units whose shot or blow the step draws.
};

/// What a board knows of a position.
struct Place {
  Index route{};                        ///< Its last waypoint.
  std::vector<std::uint32_t> seen_by{}; ///< Foes.
  std::vector<std::uint32_t> cover{};   ///< Against each of those: 0 is none, 1 low and 2 full.
};

struct ClosedPositions {
  std::string veto;
  std::vector<std::uint32_t> positions{};
};

/// The weights of movement, target and action.
using Categories = std::array<float, 3>;

/// Every bundle of a Tactician's decision, with what they share kept once.
struct Bundles {
  std::uint32_t pattern = 0; ///< A position is `origin + scale * offset`.
  Point origin{};
  float scale = 1;
  Index start{};
  std::vector<ClosedPositions> closed;

  std::vector<Column> movement; ///< A row for each position.
  std::vector<Column> target;   ///< A row for each aim.
  std::vector<Column> action;   ///< A row for each hit.
  std::vector<std::uint32_t> hit_units;
  std::vector<Lead> leads;

  std::string blend;
  Categories move{};
  Categories act{};
  Categories move_and_act{};
  bool has_selector = false;

  std::vector<std::string> hit_names{}; ///< For each row of `action`, such as "30 damage", or none.
  std::vector<Point> cell{};            ///< The corners of one tile, round (0, 0).
  /// Where the actor may move on, the share of the movement value that its first position gives.
  std::optional<float> acting_share{};

  std::vector<std::uint32_t> tickets{}; ///< By position. The lowest that is eligible is drawn.
  std::vector<Waypoint> waypoints{};
  std::vector<Place> places{}; ///< By position, on a board.
};

/// A pick that a look-ahead played forward.
struct Candidate {
  std::string label;
  std::optional<Point> at{};
  std::uint32_t rollouts = 0;
  float value = 0;  ///< The mean of those rollouts.
  float lead = 0;   ///< The mean by which they beat those of the AI's own pick.
  float margin = 0; ///< The lead that it needed.
  bool chosen = false;
  Index option{};
};

struct Decision {
  std::string kit;
  std::string title;
  Index actor;
  Index map;
  std::vector<Unit> units;
  std::vector<Obstacle> obstacles;
  std::vector<Knob> knobs;
  std::vector<Option> options; ///< Of a Tactician, the best bundle of each lead, and the pick.
  Index pick;
  std::optional<float> threshold;
  std::optional<Bundles> bundles;
  std::string ai{}; ///< Its section in a profile, if it is in a Roster.
  Index side{};
  std::vector<std::array<Point, 2>> walls{};
  std::optional<float> budget{};       ///< The action points that the options' steps draw on.
  std::vector<Candidate> candidates{}; ///< The first is the AI's own. The chosen one is `pick`.
  std::string rule{};                  ///< How the pick follows from the scores: a kit::PickRule.
  std::optional<float> floor{};        ///< Only a score above this can be picked.
  std::vector<Point> goals{};
};

/// The AIs that one profile sets.
struct Side {
  std::string name;
  std::string file{};          ///< What the inspector calls the profile that it exports.
  std::string command{};       ///< It plays the game again, with `file` as this side's profile.
  bool plays_defaults = false; ///< If so, an exported profile needs only the changed numbers.
};

/// What a knob, a term or a veto means.
struct GlossaryEntry {
  std::string name;
  std::string text{};
  std::string formula{};
  std::string kit{}; ///< The entry is for this kit's decisions, or without one for all.
};

} // namespace trace

struct Trace {
  static constexpr std::uint32_t version = 1;
  static constexpr std::size_t most_bytes = std::size_t{64} << 20U; ///< That read_trace() takes.

  std::string title{};
  std::vector<trace::Map> maps{};
  std::vector<std::vector<trace::Point>> patterns{};
  std::vector<trace::Decision> decisions{};
  std::vector<trace::Side> sides{};
  std::vector<trace::GlossaryEntry> glossary{};
  std::string command{}; ///< It plays the game again, with the `file` of every side.
};

} // namespace wits
