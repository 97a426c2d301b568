#include "app/cli/window.hpp"

#include <iostream>
#include <sstream>

#include "core/text.hpp"

namespace heraldo::app::window {
namespace {

// A terminal would break the lines in mid-word.
void print_paragraph(const std::string& margin, const std::string& text) {
  constexpr std::size_t width = 72;
  std::istringstream words(text);
  std::string line;
  std::cout << '\n' << margin;
  for (std::string word; std::getline(words, word, ' ');) {
    if (!line.empty() && count_characters(line + word) > width) {
      std::cout << line << '\n' << std::string(margin.size(), ' ');
      line.clear();
    }
    line += word + ' ';
  }
  std::cout << line;
}

}  // namespace

void say(const std::string& key, const MessageValues& values) {
  for (const Language& language : languages()) {
    print_paragraph("[" + language.code + "] ", language.say(key, values));
  }
  std::cout << '\n' << std::flush;
}

void show(const std::string& text) {
  std::cout << "\n     " << text << '\n' << std::flush;
}

void hold() {
  say("window.enter_closes");
  std::string ignored;
  std::getline(std::cin, ignored);
}

bool say_and_ask(const std::string& key, const MessageValues& values) {
  for (;;) {
    say(key, values);
    std::cout << "\n> " << std::flush;
    std::string line;
    std::getline(std::cin, line);
    std::erase_if(line, [](char letter) { return letter == ' ' || letter == '\r'; });
    if (line.empty() || line == "1") return !line.empty();
  }
}

}  // namespace heraldo::app::window
