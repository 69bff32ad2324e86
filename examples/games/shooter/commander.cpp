#include "games/shooter/commander.hpp"

#include "games/shooter/forward_model.hpp"

#include <wits/trace/recorder.hpp>

#include <stdexcept>

namespace shooter {

wits::Result<Order> Commander::decide(const Mind& mind, const Scene& scene,
                                      wits::Generator& generator, auto&& tracer) {
  const std::size_t actor = scene.game.next_actor();
  // [decide]
  for_places_.resize(ai::board_places_size(mind, scene));
  const auto places = ai::board_places(mind, scene, actor, for_places_);
  for_decision_.resize(Mind::scratch_size(scene, places));
  const auto bundle = mind.decide(scene, actor, places, for_decision_, generator, tracer);
  // [/decide]
  return order_of(actor, places, bundle);
}

wits::Result<Order> Commander::look_ahead(const Minds& minds, const Scene& scene,
                                          wits::Generator& generator, auto&& tracer) {
  const Position position{scene.game, scene.board};
  std::array spare{position};
  for (Soldier& soldier : spare[0].game.soldiers) {
    soldier.action_points = 2;
  }
  const Mind& mind = mind_of(minds, scene.game.soldiers[scene.game.next_actor()]);
  const std::size_t for_places = ai::board_places_size(mind, Scene{spare[0].game, scene.board});
  using Place = decltype(ai::board_places(mind, scene, 0, {}))::Place;
  constexpr std::size_t across = 4 * trooper.stride + 1;
  for_decision_.resize(wits::look_ahead_size(
      for_places + Mind::scratch_size<Scene, Place>({.positions = across * across})));
  return wits::LookAhead{ForwardModel{&minds, for_places, scripted_side_}, spare, for_decision_}
      .decide(mind, position, scene.game.side, generator, tracer);
}

Order Commander::order(const Minds& minds, const Scene& scene, wits::Generator& generator,
                       wits::Trace* trace) {
  const std::size_t actor = scene.game.next_actor();
  const Soldier& soldier = scene.game.soldiers[actor];
  const Mind& mind = mind_of(minds, soldier);
  const auto heard_by = [&](auto&& tracer) {
    return mind.get<wits::LookAheadSteps>() > 0 ? look_ahead(minds, scene, generator, tracer)
                                                : decide(mind, scene, generator, tracer);
  };
  const std::string_view name =
      soldier.kind == &walker ? wits::name_of<Walker> : wits::name_of<Trooper>;
  const wits::Result<Order> order =
      trace == nullptr
          ? heard_by(wits::NoTracer{})
          : heard_by(wits::Recorder{*trace, mind, scene, actor}.for_side(soldier.team, name));
  require(order);
  return *order;
}

} // namespace shooter
