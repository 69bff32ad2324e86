// A block of C++ in the docs follows a line `<!-- examples/file.cpp#region -->`, and equals the
// lines between `// [region]` and `// [/region]` in that file.
#include "docs/manual.hpp"
#include "support/catch.hpp"

#include <set>

namespace docs_test {

using namespace manual;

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

struct Link {
  Path file;
  std::string anchor;
};

std::vector<Link> relative_links_of(const Path& page) {
  std::vector<Link> links;
  for (const std::string& line : prose_of(page)) {
    for (auto at = line.find("]("); at != std::string::npos; at = line.find("](", at + 1)) {
      const Words parts = split(line.substr(at + 2, line.find(')', at) - at - 2) + "##", '#');
      if (!parts[0].starts_with("http")) {
        const Path file = parts[0].empty() ? page : page.parent_path() / parts[0];
        links.push_back({file.lexically_normal(), parts[1]});
      }
    }
  }
  return links;
}

/// As GitHub makes them: in lower case, with hyphens for spaces and no other punctuation.
std::set<std::string> anchors_of(const Path& page) {
  std::set<std::string> anchors;
  for (const std::string& line : prose_of(page)) {
    if (!line.starts_with('#')) {
      continue;
    }
    std::string anchor;
    for (const char letter : line.substr(line.find(' ') + 1)) {
      const auto byte = static_cast<unsigned char>(letter);
      if (is_in_a_name(letter) || letter == '-' || letter == ' ' || byte >= 0x80) {
        anchor += letter == ' ' ? '-' : static_cast<char>(std::tolower(byte));
      }
    }
    anchors.insert(anchor);
  }
  return anchors;
}

TEST_CASE("every relative link leads to a file, and to a heading that is there") {
  for (const Path& page : pages()) {
    for (const Link& link : relative_links_of(page)) {
      CAPTURE(page, link.file, link.anchor);
      CHECK(std::filesystem::exists(link.file));
      CHECK((link.anchor.empty() || anchors_of(link.file).contains(link.anchor)));
    }
  }
}

TEST_CASE("the README links to every page") {
  std::set<Path> linked{support::source_folder() / "README.md"};
  for (const Link& link : relative_links_of(support::source_folder() / "README.md")) {
    linked.insert(link.file);
  }
  for (const Path& page : pages()) {
    CAPTURE(page);
    CHECK(linked.contains(page));
  }
}

TEST_CASE("the types that the concepts and the reference name are in the headers or the examples") {
  std::string code;
  for (const char* folder : {"include", "policies", "examples/manual"}) {
    for (const Path& header : support::files_in(support::source_folder() / folder, ".hpp")) {
      code += support::text_of(header);
    }
  }
  code += support::text_of(support::source_folder() / "tests/planner/extension_test.cpp");
  std::set<std::string> names;
  for (std::size_t at = 0; at < code.size(); ++at) {
    at += names.insert(name_at(code, at)).first->size();
  }

  for (const char* folder : {"docs/concepts", "docs/reference"}) {
    for (const Path& page : support::files_in(support::source_folder() / folder, ".md")) {
      for (const std::string& line : prose_of(page)) {
        for (const std::string& span : code_in(line)) {
          const std::string name = name_at(span, 0);
          CAPTURE(page, name);
          CHECK((name.size() < 2 || name[0] < 'A' || name[0] > 'Z' || names.contains(name)));
        }
      }
    }
  }
}

} // namespace docs_test
