// Four ways to sum a category's modifiers for one bundle.
#pragma once

#include "turn/modifiers.hpp"

#include <functional>
#include <memory>
#include <tuple>
#include <vector>

namespace bench::turn {

/// A list of std::function, as the original has a list of delegates.
template <class Kind, class Ai>
class Delegates {
public:
  Delegates() {
    for_each_listed<Kind>(Ai{}, [this]<class Modifier>(Modifier /*kind*/, float weight) {
      const auto owned = std::make_shared<Modifier>();
      preparers_.emplace_back([owned](const typename Kind::Context& context, Scratch& scratch) {
        owned->prepare(context, scratch);
      });
      terms_.push_back(
          {[modifier = owned.get()](const typename Kind::Item& item) { return (*modifier)(item); },
           weight});
    });
  }

  void prepare(const typename Kind::Context& context, Scratch& scratch) {
    for (const auto& preparer : preparers_) {
      preparer(context, scratch);
    }
  }

  float operator()(const typename Kind::Item& item) const {
    float total = 0;
    for (const Entry& term : terms_) {
      total += term.weight * term.value(item);
    }
    return total;
  }

private:
  struct Entry {
    std::function<float(const typename Kind::Item&)> value;
    float weight;
  };
  std::vector<std::function<void(const typename Kind::Context&, Scratch&)>> preparers_;
  std::vector<Entry> terms_;
};

template <class Kind>
struct VirtualModifier {
  virtual ~VirtualModifier() = default;
  virtual void prepare(const typename Kind::Context& context, Scratch& scratch) = 0;
  [[nodiscard]] virtual float value(const typename Kind::Item& item) const = 0;
  float weight = 0;
};

template <class Kind, class Modifier>
struct VirtualModifierFor final : VirtualModifier<Kind> {
  void prepare(const typename Kind::Context& context, Scratch& scratch) override {
    modifier.prepare(context, scratch);
  }
  [[nodiscard]] float value(const typename Kind::Item& item) const override {
    return modifier(item);
  }
  Modifier modifier;
};

/// A list of objects with a virtual function.
template <class Kind, class Ai>
class Virtuals {
public:
  Virtuals() {
    for_each_listed<Kind>(Ai{}, [this]<class Modifier>(Modifier /*kind*/, float weight) {
      terms_.emplace_back(std::make_unique<VirtualModifierFor<Kind, Modifier>>())->weight = weight;
    });
  }

  void prepare(const typename Kind::Context& context, Scratch& scratch) {
    for (const auto& term : terms_) {
      term->prepare(context, scratch);
    }
  }

  float operator()(const typename Kind::Item& item) const {
    float total = 0;
    for (const auto& term : terms_) {
      total += term->weight * term->value(item);
    }
    return total;
  }

private:
  std::vector<std::unique_ptr<VirtualModifier<Kind>>> terms_;
};

/// Every stock modifier inlined, each behind a test of a weight that is known only at run time.
template <class Kind, class Ai, class Stock = StockOf<typename Kind::Role>>
class IfChain;
template <class Kind, class Ai, class... Policies>
class IfChain<Kind, Ai, Set<Policies...>> {
public:
  void prepare(const typename Kind::Context& context, Scratch& scratch) {
    std::apply(
        [&](auto&... term) {
          ((term.weight != 0 ? term.modifier.prepare(context, scratch) : void()), ...);
        },
        terms_);
  }

  WITS_FLATTEN float operator()(const typename Kind::Item& item) const {
    float total = 0;
    std::apply(
        [&](const auto&... term) {
          ((term.weight != 0 ? void(total += term.weight * term.modifier(item)) : void()), ...);
        },
        terms_);
    return total;
  }

private:
  template <class Policy>
  struct Entry {
    typename Kind::template Modifier<Policy> modifier;
    float weight = Ai{}.template get<Policy>();
  };
  std::tuple<Entry<Policies>...> terms_;
};

/// Only the listed modifiers, inlined with constant weights: no dispatch at all.
template <class Kind, class Ai, class Listed = Matching<typename Kind::Role, Ai>>
class Inlined;
template <class Kind, class Ai, class... Weights>
class Inlined<Kind, Ai, Set<Weights...>> {
  template <class Weight>
  using Modifier = typename Kind::template Modifier<typename Weight::Subject>;

public:
  void prepare(const typename Kind::Context& context, Scratch& scratch) {
    (std::get<Modifier<Weights>>(modifiers_).prepare(context, scratch), ...);
  }

  WITS_FLATTEN float operator()(const typename Kind::Item& item) const {
    return (... + (Weights::value() * std::get<Modifier<Weights>>(modifiers_)(item)));
  }

private:
  std::tuple<Modifier<Weights>...> modifiers_;
};

} // namespace bench::turn
