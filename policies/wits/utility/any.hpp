// A handle to a Utility of any type. This header is quick to compile, and allows fast maths.
#pragma once

#include <wits/core/any_ai.hpp>
#include <wits/core/config.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/name.hpp>
#include <wits/core/result.hpp>
#include <wits/core/tracer.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace wits {

template <class... Policies>
class Utility;

/// The Pick of an AI whose type is not known.
struct AnyPick {
  static constexpr std::int32_t none = -1;

  std::string_view name;      ///< The option's, with static lifetime.
  std::int32_t option = none; ///< Its place among the AI's options.
  float score = 0;
  std::int64_t target = none; ///< Its place in the range, or what `identify` gave.

  template <class Option>
  [[nodiscard]] constexpr bool is() const {
    return name == name_of<Option>;
  }
};

namespace utility::detail::calls {
struct WithMemory;
} // namespace utility::detail::calls

/// Room for the Memory of any AI with up to `MostOptions` options. It is a plain value with no
/// pointers. It starts afresh when it is given to an AI with other options.
template <std::size_t MostOptions = 16>
class AnyMemory {
  friend utility::detail::calls::WithMemory;

  std::uint32_t options_ = 0; ///< A hash of the names of the options that `bytes_` speak of.
  std::array<std::byte, 56 + 8 * MostOptions> bytes_{};
};

namespace utility::detail::calls {

/// Moves an AI's own Memory out of an AnyMemory and back.
struct WithMemory {
  template <class Ai, std::size_t MostOptions>
  WITS_PER_TARGET static typename Ai::Memory load(const AnyMemory<MostOptions>& any) {
    typename Ai::Memory memory;
    static_assert(sizeof(memory) <= sizeof(any.bytes_),
                  "wits: this AI has more options than its handle's memory holds: raise the last "
                  "argument of AnyUtility<Agent, NoTracer, 16>");
    if (any.options_ == hash_of(typename Ai::OptionList{})) {
      std::memcpy(static_cast<void*>(&memory), any.bytes_.data(), sizeof(memory));
    }
    return memory;
  }

  template <class Ai, std::size_t MostOptions>
  WITS_PER_TARGET static void store(const typename Ai::Memory& memory,
                                    AnyMemory<MostOptions>& any) {
    std::memcpy(any.bytes_.data(), &memory, sizeof(memory));
    any.options_ = hash_of(typename Ai::OptionList{});
  }

private:
  /// FNV-1a, made odd so that it is never that of a new memory.
  template <template <class...> class List, class... Listed>
  static consteval std::uint32_t hash_of(List<Listed...> /*options*/) {
    constexpr std::uint32_t prime = 0x01000193U;
    std::uint32_t hash = 0x811c9dc5U;
    for (const auto name : std::array<std::string_view, sizeof...(Listed)>{name_of<Listed>...}) {
      for (const char letter : name) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * prime;
      }
      hash *= prime;
    }
    return hash | 1U;
  }
};

struct Decide : WithMemory {
  template <class Ai>
  WITS_PER_TARGET static Result<AnyPick> on(const Ai& ai, const auto& agent, auto& any,
                                            Generator& generator, auto& tracer) {
    auto memory = load<Ai>(any);
    const auto pick = ai.decide(agent, memory, generator, tracer);
    store<Ai>(memory, any);
    if (!pick) {
      return pick.error();
    }
    return AnyPick{pick->name(), pick->option, pick->score, pick->target};
  }
};

struct Advance : WithMemory {
  template <class Ai>
  WITS_PER_TARGET static void on(const Ai& /*ai*/, auto& any, float elapsed) {
    auto memory = load<Ai>(any);
    memory.advance(elapsed);
    store<Ai>(memory, any);
  }
};

struct Finish : WithMemory {
  template <class Ai>
  WITS_PER_TARGET static void on(const Ai& /*ai*/, auto& any) {
    auto memory = load<Ai>(any);
    memory.finish();
    store<Ai>(memory, any);
  }
};

template <class Any, class Agent, class Tracer, std::size_t MostOptions>
using Erased =
    kit::AnyAi<Any, Utility,
               Result<AnyPick>(Decide, const Agent&, AnyMemory<MostOptions>&, Generator&, Tracer&),
               void(Advance, AnyMemory<MostOptions>&, float),
               void(Finish, AnyMemory<MostOptions>&)>;

} // namespace utility::detail::calls

/// Refers to a Utility of any type. Its calls take a tracer of the one type that is named here.
template <class Agent, class Tracer = NoTracer, std::size_t MostOptions = 16>
class AnyUtility : public utility::detail::calls::Erased<AnyUtility<Agent, Tracer, MostOptions>,
                                                         Agent, Tracer, MostOptions> {
public:
  using Pick = AnyPick;
  using Memory = AnyMemory<MostOptions>;
  using AnyUtility::AnyAi::AnyAi;

  /// It always takes a memory, as some of the AIs behind one type of handle may need it.
  template <class Watcher = Tracer>
  WITS_PER_TARGET Result<Pick> decide(const Agent& agent, Memory& memory, Generator& generator,
                                      Watcher&& tracer = {}) const {
    return this->call(utility::detail::calls::Decide{}, agent, memory, generator, tracer);
  }

  /// Lets time pass, as Memory::advance does.
  WITS_PER_TARGET void advance(Memory& memory, float elapsed) const {
    this->call(utility::detail::calls::Advance{}, memory, elapsed);
  }

  /// Ends the current option, as Memory::finish does.
  WITS_PER_TARGET void finish(Memory& memory) const {
    this->call(utility::detail::calls::Finish{}, memory);
  }
};

namespace utility {
using wits::AnyMemory;
using wits::AnyPick;
using wits::AnyUtility;
} // namespace utility

} // namespace wits
