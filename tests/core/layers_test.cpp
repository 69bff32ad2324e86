#include "support/catch.hpp"
#include "support/files.hpp"

#include <wits/core/set.hpp>

#include <string>

namespace layers_test {

// Should the namespace be renamed, this stops the search below from passing for nothing.
namespace internals = wits::core_detail;

TEST_CASE("no policy names the core's internals") {
  STATIC_REQUIRE(internals::index_of<int, char, int>() == 1);
  const auto headers = support::files_in(support::source_folder() / "policies", ".hpp");
  REQUIRE(!headers.empty());
  for (const auto& header : headers) {
    CAPTURE(header);
    CHECK(support::text_of(header).find("core_detail") == std::string::npos);
  }
}

} // namespace layers_test
