// wits-showdown: answers each line of JSON from the bridge with a choice. It keeps only the dex.
#include "engines/showdown/choice.hpp"
#include "engines/showdown/question.hpp"

#include <exception>
#include <iostream>

int main() {
  std::ios::sync_with_stdio(false);
  showdown::Dex dex;
  std::size_t number = 1;
  try {
    for (std::string line; std::getline(std::cin, line); ++number) {
      std::cout << showdown::choice_for(showdown::read_question(line, dex)) << '\n' << std::flush;
    }
  } catch (const std::exception& error) {
    std::cerr << "wits-showdown: request " << number << " is malformed: " << error.what() << '\n';
    return 1;
  }
}
