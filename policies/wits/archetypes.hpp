// How a kit offers presets to profiles, as in `archetype = "Priest"`.
#pragma once

namespace wits::kit {

/// A kit specialises this beside its presets, with these members:
/// - `Tunable`, an AI in which every number that a preset gives is tunable;
/// - `names`, a range of the presets' names;
/// - `static Result<Tunable> find(std::string_view name)`.
template <template <class...> class Kit>
struct Archetypes {};

} // namespace wits::kit
