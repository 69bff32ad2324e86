// How a kit's handle passes a game's callback through a function pointer.
#pragma once

#include <wits/core/config.hpp>

#include <type_traits>

namespace wits::kit {

template <class Signature>
class FunctionRef;

/// Refers to a callable object, which must outlive it. It never allocates.
template <class Value, class... Parameters>
class FunctionRef<Value(Parameters...)> {
public:
  template <class Function>
  WITS_PER_TARGET explicit FunctionRef(const Function* function)
      : function_{function}, call_{[](const void* erased, Parameters... arguments) -> Value {
          return (*static_cast<const Function*>(erased))(arguments...);
        }} {}

  WITS_PER_TARGET Value operator()(Parameters... arguments) const {
    return call_(function_, arguments...);
  }

private:
  const void* function_;
  Value (*call_)(const void*, Parameters...);
};

/// Calls a game's `perform(step)`, and says whether the turn goes on: it does unless that returns
/// false.
template <class Perform, class Step>
WITS_PER_TARGET bool performed(Perform& perform, const Step& step) {
  if constexpr (std::is_void_v<decltype(perform(step))>) {
    perform(step);
    return true;
  } else {
    return static_cast<bool>(perform(step));
  }
}

} // namespace wits::kit
