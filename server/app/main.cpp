#include <charconv>
#include <iostream>

#include <CLI/CLI.hpp>

#include "app/cli/subcommands.hpp"
#include "app/platform/platform.hpp"

namespace heraldo::app {
namespace {

// Left to itself the parser reads 010 as eight, and wraps -1 round to the largest number.
template <class T>
std::string in_decimal(const std::string& typed) {
  T number{};
  const char* end = typed.data() + typed.size();
  const auto [stop, error] = std::from_chars(typed.data(), end, number);
  if (error == std::errc() && stop == end) return std::to_string(number);
  throw CLI::ValidationError("must be a whole number within its range, not " + typed.substr(0, 40));
}

void add_argument(CLI::App& parser, const Argument& argument) {
  const auto add = [&]<class T>(T* target) {
    if constexpr (std::is_same_v<T, bool>) {
      return parser.add_flag(argument.name, *target, argument.help);
    } else if constexpr (std::is_integral_v<T>) {
      return parser.add_option(argument.name, *target, argument.help)->transform(in_decimal<T>);
    } else {
      return parser.add_option(argument.name, *target, argument.help);
    }
  };
  std::visit(add, argument.target)->required(argument.required);
}

void add_subcommand(CLI::App& parent, const Subcommand& command, const Subcommand*& chosen) {
  CLI::App* parser = parent.add_subcommand(command.name, command.summary);
  parser->footer("Example:\n  " + command.example);
  for (const Argument& argument : command.arguments) add_argument(*parser, argument);
  for (const Subcommand& child : command.children) add_subcommand(*parser, child, chosen);
  if (command.run) {
    parser->callback([&] { chosen = &command; });
  } else {
    parser->require_subcommand(1);
  }
}

// In the order of the help.
std::vector<Subcommand> subcommands() {
  return {open_subcommand(),  serve_subcommand(),  script_subcommand(),   verify_subcommand(),
          field_subcommand(), roster_subcommand(), simulate_subcommand(), demo_subcommand(),
          bots_subcommand(),  doctor_subcommand(), backup_subcommand(),   restore_subcommand(),
          key_subcommand(),   schemas_subcommand()};
}

Exit run(int count, char** words) {
  CLI::App parser("Heraldo referees a live-action game of Heroes.", "heraldo");
  // On Windows it would take a path that begins with a slash for an option.
  parser.allow_windows_style_options(false);
  parser.set_version_flag("--version", "heraldo " HERALDO_VERSION);
  parser.footer("Example:\n  heraldo demo\n\nEach subcommand has a --help of its own.");
  parser.require_subcommand(0, 1);
  const std::vector<Subcommand> commands = subcommands();
  const Subcommand* chosen = nullptr;
  for (const Subcommand& command : commands) add_subcommand(parser, command, chosen);
  try {
    parser.parse(count, words);
  } catch (const CLI::ParseError& error) {
    return parser.exit(error) == 0 ? Exit::done : Exit::bad_input;
  }
  if (chosen != nullptr) return chosen->run();
  if (was_double_clicked()) return open_subcommand().run();
  std::cerr << parser.help();
  return Exit::bad_input;
}

}  // namespace
}  // namespace heraldo::app

int main(int argc, char** argv) {
  heraldo::app::prepare_process();
  try {
    return static_cast<int>(heraldo::app::run(argc, argv));
  } catch (const std::exception& error) {
    std::cerr << "heraldo: " << error.what() << '\n';
    return static_cast<int>(heraldo::app::Exit::bad_input);
  }
}
