#include "games/common/text.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

TEST_CASE("users' text cannot drive a terminal") {
  CHECK(common::printable("a\x1b[2J\n") == "a\\x1b[2J\\n");
  CHECK(common::printable(R"(a "b\c")") == R"(a "b\c")");
  CHECK(common::printable("\xc2\x9b \xff \xe2\x82") == "\\x9b \\xff \\xe2\\x82");
  CHECK(common::printable("caf\xc3\xa9") == "caf\xc3\xa9");
}

TEST_CASE("a null character does not cut an error short") {
  const common::InputError error{std::string{"a"} + '\0' + " is missing"};
  CHECK(std::string{error.what()} == "a\\x00 is missing");
}

TEST_CASE("a file past its limit is refused") {
  const auto licence = support::source_folder() / "LICENSE";
  CHECK(common::read_file(licence, 5000).starts_with("MIT"));
  CHECK_THROWS_WITH(common::read_file(licence, 100),
                    licence.string() + ": the file is past the limit of 100 bytes");
}

TEST_CASE("an output file is replaced whole or not at all") {
  const support::TemporaryFolder folder;
  const auto file = folder.path() / "out.txt";
  common::write_file(file, "a longer first text");
  common::write_file(file, "second");
  CHECK(support::text_of(file) == "second");

  std::filesystem::create_directory(folder.path() / "taken");
  CHECK_THROWS_AS(common::write_file(folder.path() / "taken", "third"), common::InputError);
  CHECK_THROWS_AS(common::write_file(folder.path() / "absent/out.txt", ""), common::InputError);
  CHECK(support::files_in(folder.path(), ".tmp").empty());
}
