#pragma once

#include "games/shooter/mind.hpp"

#include <wits/trace/model.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace shooter {

/// Gives orders by a Mind. It holds only scratch space, so one serves any number of games in turn.
class Commander {
public:
  /// When it looks ahead, it has the script play this side.
  explicit Commander(std::optional<int> scripted_side = {}) : scripted_side_{scripted_side} {}

  /// For the game's next actor. Throws std::runtime_error.
  Order order(const Minds& minds, const Scene& scene, wits::Generator& generator,
              wits::Trace* trace = nullptr);

private:
  wits::Result<Order> decide(const Mind& mind, const Scene& scene, wits::Generator& generator,
                             auto&& tracer);
  wits::Result<Order> look_ahead(const Minds& minds, const Scene& scene, wits::Generator& generator,
                                 auto&& tracer);

  std::optional<int> scripted_side_;
  std::vector<std::byte> for_places_;
  std::vector<std::byte> for_decision_;
};

} // namespace shooter
