// The members of the JSON format, listed once for both writing and reading.
// Version 1 may gain optional members. Nothing here may be renamed, or change its meaning.
#pragma once

#include <wits/trace/model.hpp>

#include <concepts>
#include <string>
#include <type_traits>

namespace wits::trace::detail {

template <class Value, class Wanted>
concept Is = std::same_as<std::remove_const_t<Value>, Wanted>;

template <class Value>
concept List = requires(Value list) { list.data(); } && !std::same_as<Value, std::string>;

void members(auto& io, Is<Term> auto& term) {
  io.required("name", term.name);
  io.required("raw", term.raw);
  io.required("weight", term.weight);
  io.required("contribution", term.contribution);
  io.optional("knob", term.knob);
  io.optional("join", term.join);
  io.optional("terms", term.terms);
}

void members(auto& io, Is<Test> auto& test) {
  io.required("name", test.name);
  io.required("left", test.left);
  io.required("is", test.is);
  io.required("right", test.right);
  io.optional("veto", test.veto);
  io.optional("drawn", test.drawn);
}

void members(auto& io, Is<TurnStep> auto& step) {
  io.required("label", step.label);
  io.optional("at", step.at);
  io.optional("target", step.target);
  io.optional("cost", step.cost);
  io.optional("score", step.score);
  io.optional("actor", step.actor);
}

void members(auto& io, Is<Option> auto& option) {
  io.required("label", option.label);
  io.optional("score", option.score);
  io.optional("veto", option.veto);
  io.optional("eligible", option.eligible);
  io.optional("at", option.at);
  io.optional("path", option.path);
  io.optional("target", option.target);
  io.optional("lead", option.lead);
  io.optional("position", option.position);
  io.optional("terms", option.terms);
  io.optional("tests", option.tests);
  io.optional("harms_ally", option.harms_ally);
  io.optional("at_name", option.at_name);
  io.optional("aim_at", option.aim_at);
  io.optional("ends_at", option.ends_at);
  io.optional("steps", option.steps);
  io.optional("actor", option.actor);
  io.optional("tie_breaks", option.tie_breaks);
  io.optional("remarks", option.remarks);
  io.optional("harmed", option.harmed);
}

void members(auto& io, Is<Knob> auto& knob) {
  io.required("name", knob.name);
  io.required("value", knob.value);
  io.optional("tunable", knob.tunable);
  io.optional("lowest", knob.lowest);
  io.optional("highest", knob.highest);
  io.optional("group", knob.group);
  io.optional("whole", knob.whole);
  io.optional("effect", knob.effect);
}

void members(auto& io, Is<Unit> auto& unit) {
  io.required("name", unit.name);
  io.required("team", unit.team);
  io.optional("at", unit.at);
  io.optional("radius", unit.radius);
  io.optional("health", unit.health);
  io.optional("max_health", unit.max_health);
  io.optional("benched", unit.benched);
  io.optional("stance", unit.stance);
  io.optional("size", unit.size);
  io.optional("row", unit.row);
  io.optional("statuses", unit.statuses);
}

void members(auto& io, Is<Obstacle> auto& obstacle) {
  io.required("at", obstacle.at);
  io.required("radius", obstacle.radius);
}

void members(auto& io, Is<Edge> auto& edge) {
  io.required("kind", edge.kind);
  io.required("from", edge.from);
  io.required("to", edge.to);
}

void members(auto& io, Is<Hexes> auto& hexes) {
  io.required("pitch", hexes.pitch);
  io.required("shift", hexes.shift);
}

void members(auto& io, Is<Map> auto& map) {
  io.required("corner", map.corner);
  io.required("rows", map.rows);
  io.optional("heights", map.heights);
  io.optional("edges", map.edges);
  io.optional("hexes", map.hexes);
}

void members(auto& io, Is<Column> auto& column) {
  io.required("name", column.name);
  io.required("weight", column.weight);
  io.optional("knob", column.knob);
  io.optional("join", column.join);
  io.required("raw", column.raw);
  io.optional("terms", column.terms);
}

void members(auto& io, Is<LaterStep> auto& step) {
  io.required("lead", step.lead);
  io.required("share", step.share);
}

void members(auto& io, Is<Outcome> auto& outcome) {
  io.optional("veto", outcome.veto);
  io.optional("hits", outcome.hits);
  io.optional("chances", outcome.chances);
  io.optional("end", outcome.end);
  io.optional("later", outcome.later);
}

void members(auto& io, Is<Area> auto& area) {
  io.optional("radius", area.radius);
  io.optional("width", area.width);
  io.optional("half_angle", area.half_angle);
  io.optional("reach", area.reach);
  io.optional("cells", area.cells);
}

void members(auto& io, Is<Lead> auto& lead) {
  io.required("label", lead.label);
  io.optional("target", lead.target);
  io.optional("aim", lead.aim);
  io.required("outcomes", lead.outcomes);
  io.required("runs", lead.runs);
  io.optional("aim_at", lead.aim_at);
  io.optional("area", lead.area);
  io.optional("ticket", lead.ticket);
}

void members(auto& io, Is<ClosedPositions> auto& closed) {
  io.required("veto", closed.veto);
  io.required("positions", closed.positions);
}

void members(auto& io, Is<Waypoint> auto& waypoint) {
  io.required("at", waypoint.at);
  io.optional("before", waypoint.before);
  io.optional("reactions", waypoint.reactions);
}

void members(auto& io, Is<Place> auto& place) {
  io.optional("route", place.route);
  io.optional("seen_by", place.seen_by);
  io.optional("cover", place.cover);
}

void members(auto& io, Is<Bundles> auto& bundles) {
  io.required("pattern", bundles.pattern);
  io.required("origin", bundles.origin);
  io.required("scale", bundles.scale);
  io.optional("start", bundles.start);
  io.required("closed", bundles.closed);
  io.required("blend", bundles.blend);
  io.required("move", bundles.move);
  io.required("act", bundles.act);
  io.required("move_and_act", bundles.move_and_act);
  io.optional("has_selector", bundles.has_selector);
  io.required("movement", bundles.movement);
  io.required("target", bundles.target);
  io.required("action", bundles.action);
  io.required("hit_units", bundles.hit_units);
  io.required("leads", bundles.leads);
  io.optional("hit_names", bundles.hit_names);
  io.optional("cell", bundles.cell);
  io.optional("acting_share", bundles.acting_share);
  io.optional("tickets", bundles.tickets);
  io.optional("waypoints", bundles.waypoints);
  io.optional("places", bundles.places);
}

void members(auto& io, Is<Candidate> auto& candidate) {
  io.required("label", candidate.label);
  io.optional("at", candidate.at);
  io.required("rollouts", candidate.rollouts);
  io.required("value", candidate.value);
  io.required("lead", candidate.lead);
  io.required("margin", candidate.margin);
  io.optional("chosen", candidate.chosen);
  io.optional("option", candidate.option);
}

void members(auto& io, Is<Decision> auto& decision) {
  io.optional("kit", decision.kit);
  io.optional("title", decision.title);
  io.optional("actor", decision.actor);
  io.optional("pick", decision.pick);
  io.optional("threshold", decision.threshold);
  io.required("options", decision.options);
  io.optional("knobs", decision.knobs);
  io.optional("map", decision.map);
  io.optional("units", decision.units);
  io.optional("obstacles", decision.obstacles);
  io.optional("bundles", decision.bundles);
  io.optional("ai", decision.ai);
  io.optional("side", decision.side);
  io.optional("walls", decision.walls);
  io.optional("budget", decision.budget);
  io.optional("candidates", decision.candidates);
  io.optional("rule", decision.rule);
  io.optional("floor", decision.floor);
  io.optional("goals", decision.goals);
}

void members(auto& io, Is<Side> auto& side) {
  io.required("name", side.name);
  io.optional("file", side.file);
  io.optional("command", side.command);
  io.optional("plays_defaults", side.plays_defaults);
}

void members(auto& io, Is<GlossaryEntry> auto& entry) {
  io.required("name", entry.name);
  io.optional("text", entry.text);
  io.optional("formula", entry.formula);
  io.optional("kit", entry.kit);
}

/// After "format" and "version".
void members(auto& io, Is<Trace> auto& trace) {
  io.optional("title", trace.title);
  io.required("decisions", trace.decisions);
  io.optional("maps", trace.maps);
  io.optional("patterns", trace.patterns);
  io.optional("sides", trace.sides);
  io.optional("glossary", trace.glossary);
  io.optional("command", trace.command);
}

} // namespace wits::trace::detail
