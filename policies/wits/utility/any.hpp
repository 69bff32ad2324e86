// A handle to a Utility of any type. This header is quick to compile, and allows fast maths.
#pragma once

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
#include <type_traits>

namespace wits {

template <class... Policies>
class Utility;

namespace utility {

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

/// Room for the Memory of any AI with up to `MostOptions` options. It is a plain value with no
/// pointers. An agent that changes its AI needs a new one.
template <std::size_t MostOptions = 16>
class AnyMemory {
public:
  /// The AI's own Memory. It is a fresh one until something has been stored.
  template <class Memory>
  [[nodiscard]] WITS_INLINE Memory load() const {
    Memory memory;
    if (size_ == sizeof(Memory)) {
      std::memcpy(static_cast<void*>(&memory), bytes_.data(), sizeof(Memory));
    }
    return memory;
  }

  template <class Memory>
  WITS_INLINE void store(const Memory& memory) {
    static_assert(std::is_trivially_copyable_v<Memory> && sizeof(Memory) <= sizeof(bytes_),
                  "wits: this AI has more options than its handle's memory holds: raise the last "
                  "argument of AnyUtility<Agent, NoTracer, 16>");
    std::memcpy(bytes_.data(), &memory, sizeof(Memory));
    size_ = sizeof(Memory);
  }

private:
  std::uint32_t size_ = 0;
  std::array<std::byte, 32 + 8 * MostOptions> bytes_{};
};

/// Refers to a Utility of any type. Its calls take a tracer of the one type that is named here.
template <class Agent, class Tracer = NoTracer, std::size_t MostOptions = 16>
class AnyUtility {
public:
  using Pick = AnyPick;
  using Memory = AnyMemory<MostOptions>;

  constexpr AnyUtility() = default;

  /// Refers to `ai`, which must outlive this. Later changes to its knobs are seen.
  template <class... Policies>
  WITS_PER_TARGET constexpr AnyUtility(const Utility<Policies...>& ai)
      : ai_{__builtin_addressof(ai)}, decide_{&Calls<Utility<Policies...>>::decide},
        advance_{&Calls<Utility<Policies...>>::advance},
        finish_{&Calls<Utility<Policies...>>::finish} {}
  template <class... Policies>
  AnyUtility(const Utility<Policies...>&&) = delete;

  /// Refers to an `Ai` that has its initial numbers, and lives for ever.
  template <class Ai>
  WITS_PER_TARGET static constexpr AnyUtility of() {
    return AnyUtility{initial<Ai>};
  }

  /// Whether it refers to an AI.
  constexpr explicit operator bool() const { return ai_ != nullptr; }

  /// It always takes a memory, as some of the AIs behind one type of handle may need it.
  template <class Watcher = Tracer>
  WITS_INLINE Result<Pick> decide(const Agent& agent, Memory& memory, Generator& generator,
                                  Watcher&& tracer = {}) const {
    WITS_ASSERT(ai_ != nullptr, "wits: this AnyUtility refers to no AI");
    return decide_(ai_, agent, memory, generator, tracer);
  }

  /// Lets time pass, as Memory::advance does.
  WITS_INLINE void advance(Memory& memory, float elapsed) const {
    WITS_ASSERT(ai_ != nullptr, "wits: this AnyUtility refers to no AI");
    advance_(memory, elapsed);
  }

  /// Ends the current option, as Memory::finish does.
  WITS_INLINE void finish(Memory& memory) const {
    WITS_ASSERT(ai_ != nullptr, "wits: this AnyUtility refers to no AI");
    finish_(memory);
  }

private:
  template <class Ai>
  static constexpr Ai initial{};

  template <class Ai>
  struct Calls {
    WITS_PER_TARGET static Result<Pick> decide(const void* ai, const Agent& agent, Memory& memory,
                                               Generator& generator, Tracer& tracer) {
      auto own = memory.template load<typename Ai::Memory>();
      const auto pick = static_cast<const Ai*>(ai)->decide(agent, own, generator, tracer);
      memory.store(own);
      if (!pick) {
        return pick.error();
      }
      return Pick{pick->name(), pick->option, pick->score, pick->target};
    }
    WITS_PER_TARGET static void advance(Memory& memory, float elapsed) {
      auto own = memory.template load<typename Ai::Memory>();
      own.advance(elapsed);
      memory.store(own);
    }
    WITS_PER_TARGET static void finish(Memory& memory) {
      auto own = memory.template load<typename Ai::Memory>();
      own.finish();
      memory.store(own);
    }
  };

  const void* ai_ = nullptr;
  Result<Pick> (*decide_)(const void*, const Agent&, Memory&, Generator&, Tracer&) = nullptr;
  void (*advance_)(Memory&, float) = nullptr;
  void (*finish_)(Memory&) = nullptr;
};

} // namespace utility
} // namespace wits
