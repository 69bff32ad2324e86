// How far the handle to an agent or a target is followed before the game's policies are given it.
#pragma once

#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/result.hpp>
#include <wits/utility/detail/listed_option.hpp>

#include <type_traits>
#include <utility>

namespace wits::utility::detail {

// In this file `Readers` stands for the policies that are to be given an element.
// `Readers::take<Form>()` says whether they all take that type, and `Readers::name<Form>()` whether
// one of them has it as a parameter's type, and not merely as `auto`.

template <class Readers, class Element>
consteval bool is_followed() {
  if constexpr (kit::Handle<Element>) {
    return !Readers::template take<Element>();
  } else {
    return false;
  }
}

/// Calls `visit` with the first of `element`, `*element`, `**element` and so on that the readers
/// all take. A handle may give a temporary, which lives as long as that call.
template <class Readers, class Element, class Visit>
constexpr auto with_followed(const Element& element, const Visit& visit) {
  if constexpr (is_followed<Readers, Element>()) {
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): the caller has passed over empty ones
    return detail::with_followed<Readers>(*element, visit);
  } else {
    return visit(element);
  }
}

template <class Readers, class Element>
struct FollowedFor : std::type_identity<Element> {};
template <class Readers, class Element>
  requires(is_followed<Readers, Element>())
struct FollowedFor<Readers, Element>
    : FollowedFor<Readers, std::remove_cvref_t<decltype(*std::declval<const Element&>())>> {};

/// Whether an empty one is skipped. A policy that names the handle's type may mean something by it.
template <class Readers, class Element>
consteval bool skips_empty() {
  if constexpr (!kit::Handle<Element>) {
    return false;
  } else if constexpr (is_followed<Readers, Element>()) {
    return true;
  } else {
    return !Readers::template name<Element>();
  }
}

/// The inputs and filters of one ListedOption, as readers of a target.
template <class Agent, class Listed>
struct TargetReaders {
  template <class Form>
  static consteval bool take() {
    return Listed::template takes<Agent, Form>();
  }
};

template <class Source, class Agent>
using TargetsOf = decltype(std::declval<const Source&>().targets(std::declval<const Agent&>()));

template <class Source, class Agent>
concept NamesAgent =
    requires(const Source& source, const Agent& agent) { source.targets({agent}); };

/// All the policies of an AI, as readers of its agent.
template <class AiType>
struct AgentReaders {
  template <class Form>
  static consteval bool take() {
    return find_option<AiType>(
               []<class Listed>(const Listed&) { return !takes<Listed, Form>(); }) == none;
  }

  template <class Form>
  static consteval bool name() {
    return find_option<AiType>([]<class Listed>(const Listed&) {
             return Listed::template names<Form>() || NamesAgent<typename Listed::Source, Form>;
           }) != none;
  }

private:
  template <class Listed, class Form>
  static consteval bool takes() {
    if constexpr (!Listed::has_targets) {
      return Listed::template takes<Form>();
    } else if constexpr (requires { typename TargetsOf<typename Listed::Source, Form>; }) {
      using Element = std::remove_cvref_t<kit::ElementOf<TargetsOf<typename Listed::Source, Form>>>;
      using Readers = TargetReaders<Form, Listed>;
      return Readers::template take<typename FollowedFor<Readers, Element>::type>();
    } else {
      return false;
    }
  }
};

inline constexpr Error empty_agent{Problem::bad_input, "this agent is an empty pointer"};

/// Calls `visit(agent)` and returns true, unless the element is an empty handle that is skipped.
template <class AiType, class Element, class Visit>
constexpr bool visit_agent(const Element& element, const Visit& visit) {
  if constexpr (skips_empty<AgentReaders<AiType>, Element>()) {
    if (!kit::is_present(element)) {
      return false;
    }
  }
  detail::with_followed<AgentReaders<AiType>>(element, visit);
  return true;
}

} // namespace wits::utility::detail
