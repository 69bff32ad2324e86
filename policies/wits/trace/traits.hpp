// How a kit tells the Recorder of itself. The stock kits do so in kits/, as a game's own kit can.
#pragma once

#include <wits/core/math.hpp>
#include <wits/descriptions/description.hpp>
#include <wits/trace/detail/field.hpp>
#include <wits/trace/knob_list.hpp>
#include <wits/trace/model.hpp>
#include <wits/trace/stage.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace wits::trace {

/// Derive a kit's KitTraits from this, and hide what differs.
struct DefaultKitTraits {
  static constexpr std::string_view name = "own";

  /// Only an option that scores above this is eligible.
  static constexpr float score_floor = -infinity;

  /// What it adds to the descriptions of the AI's own policies and of its kit.
  static constexpr std::span<const kit::Description> descriptions{};

  /// The type of a Recorder's fourth argument.
  using Actor = std::size_t;

  /// Called once, as the Recorder is made. What it puts in the stage is in every decision.
  static void read_ai(const auto& /*ai*/, KnobList& /*knobs*/, Stage& /*stage*/) {}

  /// Called as each decision begins, if the Recorder was given a scene and an actor.
  template <class Scene>
  static void read_scene(Stage& stage, const Scene& scene, Actor actor) {
    detail::read_field<false>(stage, scene, actor, 0);
  }

  /// Called on each whole decision, which it may change.
  static void finish(Decision& /*decision*/) {}
};

/// A kit specialises this for `Kit<Policies...>`.
template <class Ai>
struct KitTraits : DefaultKitTraits {};

/// An option, put into words.
struct Described {
  Option option;
  std::array<std::int64_t, 5> key{}; ///< With the label, it tells this option from the others.
  std::uint32_t kind = 0;            ///< For kit::BestOfKind.
  std::string unamended_label{};     ///< Under which it may have been offered instead.
};

/// A kit specialises this for the type that it gives to a tracer's `option` and `picked`. Besides
/// `describe`, it may have `static std::uint32_t part(option)` if one call makes several decisions.
/// For an event of its own, it has `static void note(event, const Stage&, Option& under_way)`.
/// Unspecialised, it labels a number, some text, or anything with the fact `name`.
template <class Traced>
struct OptionTraits {
  static Described describe(const Traced& traced, const Stage& /*stage*/) {
    if constexpr (std::is_integral_v<Traced> || std::is_enum_v<Traced>) {
      return {{"option " + std::to_string(static_cast<std::int64_t>(traced))}};
    } else if constexpr (std::is_convertible_v<const Traced&, std::string_view>) {
      return {{std::string{std::string_view{traced}}}};
    } else {
      return {{detail::name_or(traced, "option")}};
    }
  }
};

} // namespace wits::trace
