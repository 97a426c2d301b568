// Exported logs, as they are verified, imported, replayed and stripped of free text. Whoever forges a log can
// mend its chain too, so each input is also tried with its entries numbered and linked afresh.

#include <tuple>

#include "core/reader.hpp"
#include "heroes/ruleset.hpp"
#include "host/records/secrets.hpp"
#include "quest/ruleset.hpp"
#include "replay/free_text.hpp"
#include "replay/replay.hpp"
#include "replay/verify.hpp"
#include "tests/fuzz/fuzzer.hpp"
#include "tests/support/held_logs.hpp"

namespace heraldo::fuzz {
namespace {

Json parse_object(std::string_view line) {
  Json json = parse_json(line);
  if (!json.is_object()) throw BadInput("a line is not an object");
  return json;
}

std::string relinked(std::string_view input) {
  const std::vector<std::string_view> lines = lines_of(input);
  if (lines.empty()) return "";
  std::string link = host::chain_start;
  std::string entries;
  for (std::size_t number = 1; number < lines.size(); ++number) {
    Json entry = parse_object(lines[number]);
    entry["entry"] = number;
    entry["prev"] = link;
    const std::string line = entry.dump();
    link = host::sha256_hex(line);
    entries += line + '\n';
  }
  Json header = parse_object(lines.front());
  header["entries"] = lines.size() - 1;
  header["last_link"] = link;
  return header.dump() + '\n' + entries;
}

void import_relinked(std::string_view input) {
  const replay::LogFile file = replay::read_text(relinked(input));
  const replay::Report report = replay::verify(file, {&heroes::ruleset(), &quest::ruleset()});
  std::ignore = replay::report_text(report, file.log);
  std::ignore = replay::build_replay(file.log, *report.ruleset);
  const replay::Redaction redaction(file.log);
  std::ignore = replay::text_of(redaction.applied_to(file.log));
}

}  // namespace
}  // namespace heraldo::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  heraldo::fuzz::feed(bytes, size, heraldo::replay::read_text);
  return heraldo::fuzz::feed(bytes, size, heraldo::fuzz::import_relinked);
}
