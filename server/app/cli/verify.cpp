#include "replay/verify.hpp"

#include <iostream>

#include "app/cli/subcommands.hpp"
#include "app/rulesets.hpp"
#include "app/services/files.hpp"
#include "app/services/incoming_file.hpp"
#include "core/text.hpp"

namespace heraldo::app {
namespace {

// Of a hash copied from a phone. Fewer could be matched by trying.
constexpr std::size_t fewest_hash_digits = 16;

struct VerifyOptions {
  std::string file;
  std::string seed_hash;
  std::string last_link;
};

std::string copied_hash(const std::string& option, const std::string& typed) {
  std::string digits = lower_case(typed);
  std::erase(digits, ' ');
  const bool is_hex = digits.find_first_not_of("0123456789abcdef") == std::string::npos;
  if (!typed.empty() && (!is_hex || digits.size() < fewest_hash_digits)) {
    throw BadInput(option + " must be the hash that the phones showed, or at least its first 16 digits");
  }
  return digits;
}

// A log is read more than once, which a pipe does not allow.
std::shared_ptr<std::istream> spooled(std::istream& pipe, std::optional<IncomingFile>& spool) {
  IncomingFile& copy =
      spool.emplace(std::filesystem::temp_directory_path(),
                    [](const std::filesystem::path& start) { replay::demand_log(open_file(start)); });
  std::string piece(protocol::mebibyte, '\0');
  while (pipe.read(piece.data(), std::ssize(piece)).gcount() > 0) {
    copy.add(std::string_view(piece).substr(0, static_cast<std::size_t>(pipe.gcount())));
  }
  return open_file(copy.path());
}

Exit verify_file(const VerifyOptions& options) {
  const std::string seed_hash = copied_hash("--seed-hash", options.seed_hash);
  const std::string last_link = copied_hash("--last-link", options.last_link);
  const auto given = open_file(options.file);
  std::optional<IncomingFile> spool;
  try {
    const bool is_pipe = !std::filesystem::is_regular_file(options.file);
    const replay::LogFile file = replay::read_log(is_pipe ? spooled(*given, spool) : given);
    const replay::Report report = replay::verify(file, rulesets());
    if (!report.commitments.front().seed_hash.starts_with(seed_hash)) {
      throw file.fault(1, "its seed's hash is not the one given in --seed-hash");
    }
    if (!file.log.last_link().starts_with(last_link)) {
      throw file.fault(file.log.last, "its hash is not the one given in --last-link");
    }
    std::cout << replay::report_text(report, file.log);
    return Exit::done;
  } catch (const replay::DamagedLog& damage) {
    std::cerr << "FAILED " << options.file << ": " << damage.what() << '\n';
    return Exit::check_failed;
  } catch (const BadInput& error) {
    throw BadInput(options.file + ": " + error.what());
  }
}

}  // namespace

Subcommand verify_subcommand() {
  const auto options = std::make_shared<VerifyOptions>();
  return {
      "verify",
      "Check a game's log: its chain, its dice and its rulings",
      "heraldo verify saturday.jsonl",
      {{"FILE", "A log, as the desk or the replay page saves it", &options->file, true},
       {"--seed-hash", "The seed's fingerprint that the phones showed before the start", &options->seed_hash},
       {"--last-link", "The last link that the phones showed at the end", &options->last_link}},
      [options] { return verify_file(*options); }};
}

}  // namespace heraldo::app
