// A block of C++ in the docs follows a line `<!-- examples/file.cpp#region -->`, and equals the
// lines between `// [region]` and `// [/region]` in that file.
#include "support/catch.hpp"
#include "support/files.hpp"

namespace {

std::vector<std::filesystem::path> pages() {
  auto files = support::files_in(support::source_folder() / "docs", ".md");
  files.push_back(support::source_folder() / "README.md");
  return files;
}

std::string region_of(const std::string& marker) {
  const std::size_t hash = marker.find('#');
  const std::string name = marker.substr(hash + 1, marker.size() - hash - 5);
  std::ifstream source{support::source_folder() / marker.substr(5, hash - 5)};
  std::string line;
  while (std::getline(source, line) && !line.ends_with("// [" + name + "]")) {
  }
  const std::size_t indent = line.find("//");
  std::string region;
  while (std::getline(source, line) && !line.ends_with("// [/" + name + "]")) {
    region += line.substr(std::min(indent, line.size())) + '\n';
  }
  return region;
}

} // namespace

TEST_CASE("every block of C++ is cut from compiled code") {
  for (const auto& file : pages()) {
    std::ifstream page{file};
    for (std::string previous, line; std::getline(page, line); previous = line) {
      if (line != "```cpp") {
        continue;
      }
      std::string block;
      while (std::getline(page, line) && line != "```") {
        block += line + '\n';
      }
      CAPTURE(file, previous, block);
      REQUIRE((previous.starts_with("<!-- ") && previous.find('#') != std::string::npos));
      CHECK(block == region_of(previous));
    }
  }
}

TEST_CASE("every relative link leads to a file") {
  for (const auto& file : pages()) {
    std::ifstream page{file};
    bool in_code = false;
    for (std::string line; std::getline(page, line);) {
      in_code = in_code != line.starts_with("```");
      for (auto at = line.find("]("); !in_code && at != std::string::npos;
           at = line.find("](", at + 1)) {
        const std::string link = line.substr(at + 2, line.find_first_of("#)", at) - at - 2);
        CAPTURE(file, link);
        CHECK((link.starts_with("http") || std::filesystem::exists(file.parent_path() / link)));
      }
    }
  }
}
