#include "engines/wesnoth/recording.hpp"

#include <wits/trace/recorder.hpp>

namespace wesnoth {

void record(wits::Trace& trace, const Scene& scene, const std::vector<ai::Member>& squad,
            const Candidate& chosen, std::span<std::byte> scratch) {
  if (squad.size() > 1 && scene.attackers() > 0) {
    static_cast<void>(ai::next_order(squad, scratch, wits::Recorder{trace, squad, scene}));
  }
  const std::size_t actor = chosen.unit->index;
  wits::Generator generator;
  static_cast<void>(chosen.mind->decide(
      scene, actor, chosen.places, scratch, generator,
      wits::Recorder{trace, *chosen.mind, scene, actor}.for_side(0, chosen.section)));
}

} // namespace wesnoth
