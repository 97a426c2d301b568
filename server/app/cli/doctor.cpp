#include "app/services/doctor.hpp"

#include <iostream>

#include "app/cli/serve.hpp"
#include "app/cli/subcommands.hpp"
#include "app/services/data_folder.hpp"

namespace heraldo::app {
namespace {

const char* label_of(Grade grade) {
  if (grade == Grade::ok) return "ok       ";
  return grade == Grade::warning ? "WARNING  " : "FAULT    ";
}

Exit examine(const ServeOptions& options) {
  options.check();
  keep_new_files_private();
  const ServerPlace place{data_folder_path(options.data), options.bind, options.port, options.public_url};
  Exit exit = Exit::done;
  for (const Finding& finding : examine_server(place)) {
    const std::string fact = finding.cause.empty() ? finding.fact(english()) : finding.cause;
    std::cout << label_of(finding.grade) << finding.title(english()) << ": " << fact << '\n';
    const std::string remedy = finding.remedy_in_terminal();
    if (!remedy.empty()) std::cout << "         " << remedy << '\n';
    if (finding.grade == Grade::fault) exit = Exit::check_failed;
  }
  return exit;
}

}  // namespace

Subcommand doctor_subcommand() {
  const auto options = std::make_shared<ServeOptions>();
  return {"doctor", "Check the port, this machine's addresses, the disk and the database",
          "heraldo doctor --port 8080", options->place_arguments(), [options] { return examine(*options); }};
}

}  // namespace heraldo::app
