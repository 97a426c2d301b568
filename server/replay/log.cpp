#include "replay/log.hpp"

#include "host/records/secrets.hpp"

namespace heraldo::replay {

std::string Labels::checksum() const {
  std::string text;
  const auto add = [&](const std::string& value) { text.append(value) += '\n'; };
  add(name);
  for (const auto& [id, player] : players) {
    add(id);
    add(std::to_string(player.number));
    add(player.name);
  }
  for (const auto& [key, body] : attachments) {
    add(key);
    add(body);
  }
  return host::sha256_hex(text);
}

host::JournalReader Log::journal() const {
  return std::bind_front(&Log::read, this);
}

void Log::read(EntryNumber first, EntryNumber until,
               const std::function<void(std::string_view)>& visit) const {
  first = std::max<EntryNumber>(first, 1);
  until = std::min(until, last);
  if (first <= until) source(first, until, visit);
}

std::string Log::line(EntryNumber number) const {
  std::string found;
  read(number, number, [&](std::string_view text) { found = text; });
  return found;
}

std::string Log::last_link() const {
  return last == 0 ? host::chain_start : host::sha256_hex(line(last));
}

bool is_correction(const Entry& entry) {
  const auto* sent = entry.as<SentCommand>();
  return entry.is<VoidEntry>() ||
         (sent != nullptr && sent->command.by_referee && sent->command.fields.contains("reason"));
}

std::string write_header(const Log& log) {
  const Labels& labels = log.labels;
  JsonWriter header;
  header.object([&] {
    // The format goes first, so that even the stump of a file says what it was.
    header.field("format", log_format);
    header.field("attachments", labels.attachments);
    header.field("checksum", labels.checksum());
    header.field("entries", log.last);
    header.field("last_link", log.last_link());
    header.field("name", labels.name);
    header.field("players", labels.players);
    header.field("ruleset", log.ruleset);
    header.field("version", log_version);
  });
  return header.finish() + '\n';
}

std::string write_entries(const Log& log, EntryNumber first, EntryNumber last) {
  std::string text;
  log.read(first, last, [&](std::string_view line) { text.append(line) += '\n'; });
  return text;
}

std::uint64_t size_of_entries(const Log& log) {
  std::uint64_t size = 0;
  log.read(1, log.last, [&](std::string_view line) { size += line.size() + 1; });
  return size;
}

DamagedLog::DamagedLog(std::size_t at_line, EntryNumber at_entry, const std::string& cause)
    : BadInput("line " + std::to_string(at_line) + ", " +
               (at_entry == 0 ? "the header" : "entry " + std::to_string(at_entry)) + ": " + cause),
      line(at_line),
      entry(at_entry) {}

}  // namespace heraldo::replay
