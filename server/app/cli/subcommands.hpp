#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "app/platform/platform.hpp"
#include "core/reader.hpp"

namespace heraldo::app {

enum class Exit { done = 0, check_failed = 1, bad_input = 2 };

// `--name` is an option and a bare NAME is positional. A bool is a flag.
struct Argument {
  using Target = std::variant<bool*, int*, std::uint64_t*, double*, std::string*, std::vector<std::string>*>;

  std::string name;
  std::string help;
  Target target;
  bool required = false;
};

inline Argument data_argument(std::string& given) {
  return {"--data", "The data folder (default: " + default_data_folder().string() + ")", &given};
}

// Throws BadInput, naming the option.
inline int option_between(const std::string& name, int value, int least, int most) {
  return Value(Json(value), name).integer(least, most);
}

// A subcommand, described as data so that only main.cpp has to compile the parser.
// `run` owns what the arguments point to, and may throw BadInput.
struct Subcommand {
  std::string name;
  std::string summary;
  std::string example;
  std::vector<Argument> arguments;
  std::function<Exit()> run;
  std::vector<Subcommand> children;
};

Subcommand open_subcommand();
Subcommand serve_subcommand();
Subcommand script_subcommand();
Subcommand verify_subcommand();
Subcommand field_subcommand();
Subcommand roster_subcommand();
Subcommand simulate_subcommand();
Subcommand demo_subcommand();
Subcommand bots_subcommand();
Subcommand doctor_subcommand();
Subcommand backup_subcommand();
Subcommand restore_subcommand();
Subcommand key_subcommand();
Subcommand schemas_subcommand();

}  // namespace heraldo::app
