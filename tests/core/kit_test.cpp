#include "support/catch.hpp"
#include "support/event_log.hpp"

#include <wits/core/pointers.hpp>
#include <wits/core/prepared.hpp>
#include <wits/core/tracing.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace kit_test {

namespace kit = wits::kit;

struct Doubles {
  static int prepare(int context) { return 2 * context; }
};
struct Counts {
  static int prepare(int context, int& calls) { return context + ++calls; }
};
struct Plain {};

/// Like Godot's Ref: it has no operator bool, and its operator* gives a pointer.
struct Ref {
  const int* address = nullptr;
  const int* operator*() const { return address; }
  bool operator==(const int* other) const { return address == other; }
};

TEST_CASE("each policy prepares once, with the extras if it takes them") {
  const int context = 10;
  int calls = 0;
  using Prepared = kit::Prepared<int, wits::Set<Doubles, Counts, Plain>, int>;
  const Prepared prepared{context, calls};
  CHECK(prepared.state_of<Doubles>() == 20);
  CHECK(prepared.state_of<Counts>() == 11);
  CHECK(&prepared.state_of<Plain>() == &context);
  CHECK(calls == 1);
  STATIC_REQUIRE((Prepared::has_state<Counts> && !Prepared::has_state<Plain>));
}

TEST_CASE("empty pointers and handles are skipped, and keep their indices") {
  std::vector<std::unique_ptr<int>> list(3);
  list[1] = std::make_unique<int>(7);
  std::vector<std::pair<std::size_t, int>> seen;
  CHECK(kit::for_each_present(
            list, [&](std::size_t index, int value) { seen.emplace_back(index, value); }) == 3);
  CHECK(seen == decltype(seen){{1, 7}});

  CHECK(kit::is_present(0));
  CHECK(!kit::is_present(std::optional<int>{}));
  CHECK(!kit::is_present(std::optional<const int*>{nullptr}));
  CHECK(!kit::is_present(Ref{}));
  CHECK(kit::is_present(Ref{list[1].get()}));
}

TEST_CASE("the tracing helpers nest terms and show vetoes") {
  support::EventLog log;
  CHECK(kit::traced(log, "Outer", [&] { return 1 + kit::noted<Plain>(log, 2); }) == 3);
  kit::veto_tracer(log, 0).vetoed("Wall");
  CHECK(log.text() == "Outer(Plain()=2*1 )=3*1 !Wall ");
}

} // namespace kit_test
