#include "replay/log_reader.hpp"

#include "core/reader.hpp"
#include "host/journal/entry_json.hpp"
#include "host/records/secrets.hpp"
#include "protocol/limits.hpp"
#include "replay/dice_check.hpp"

namespace heraldo::replay {
namespace {

constexpr std::size_t hash_length = 64;
constexpr GameTime longest_game = std::chrono::hours(24 * 365);

Json parse_line(const FileLine& line) {
  if (line.text.size() > longest_line) throw BadInput("it is longer than 16 MiB");
  return parse_json(line.text);
}

// What ties an entry into the chain.
struct Link {
  EntryNumber entry = 0;
  std::string prev;
};

Link read_link(const Json& json) {
  Fields fields = Value(json).fields();
  return {fields.required("entry").big_integer(1, INT32_MAX),
          fields.required("prev").text(0, 2 * hash_length)};
}

std::optional<Link> link_if_any(const std::optional<FileLine>& line) {
  try {
    return line ? std::optional(read_link(parse_line(*line))) : std::nullopt;
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

// A log stays one when its header is spoilt or gone: then it is a damaged log.
bool is_log(FileLines lines) {
  const auto first = lines.next();
  if (!first) return false;
  const bool names_format = first->text.find('"' + std::string(log_format) + '"') != std::string_view::npos;
  return (first->text.starts_with('{') && names_format) || link_if_any(first) || link_if_any(lines.next());
}

struct Header {
  std::string ruleset;
  Labels labels;
  EntryNumber entries = 0;
  std::string last_link;
};

Labels read_labels(Fields& fields) {
  Labels labels{.name = fields.required("name").label(protocol::longest_text)};
  for (const auto& [id, value] : fields.required("players").fields().all()) {
    Fields player = value.fields();
    labels.players[id] = {player.required("name").label(protocol::longest_name),
                          player.required("number").integer(1, INT32_MAX)};
    player.finish();
  }
  for (const auto& [key, value] : fields.required("attachments").fields().all()) {
    labels.attachments[key] = value.text(0, longest_line);
  }
  if (fields.required("checksum").json() != labels.checksum()) {
    throw BadInput("a name, a player or an attachment was altered: they do not give its checksum");
  }
  return labels;
}

Header read_header(const FileLine& line) {
  int version = 0;
  try {
    const Json json = parse_line(line);
    Fields fields = Value(json).fields();
    if (const Value format = fields.required("format"); format.json() != log_format) {
      format.reject("heraldo-log");
    }
    version = fields.required("version").integer(1, INT32_MAX);
    if (version == log_version) {
      Header header{fields.required("ruleset").text(1, protocol::longest_id), read_labels(fields),
                    fields.required("entries").big_integer(1, INT32_MAX),
                    fields.required("last_link").text(hash_length, hash_length)};
      fields.finish();
      return header;
    }
  } catch (const BadInput& error) {
    throw DamagedLog(line.place.line, 0,
                     link_if_any(line) ? "it is missing: the file begins with an entry" : error.what());
  }
  throw BadInput("line " + std::to_string(line.place.line) + ": this log is of format version " +
                 std::to_string(version) + ", and this Heraldo reads version " + std::to_string(log_version) +
                 ": use a newer Heraldo");
}

std::string misplacement(EntryNumber due, EntryNumber found, FileLines later) {
  const std::string instead = "entry " + std::to_string(found) + " stands in its place";
  if (found < due) return instead + ", repeated or out of order";
  while (const auto line = later.next()) {
    const auto link = link_if_any(line);
    if (link && link->entry == due) {
      return "it is out of order: it comes on line " + std::to_string(line->place.line) + ", and " + instead;
    }
  }
  return "it is missing: " + instead;
}

void check_shape(const Entry& entry) {
  if (entry.time < GameTime() || entry.time > longest_game) {
    throw BadInput("its time is absurd");
  }
  const auto* decision = entry.as<Decision>();
  if (decision != nullptr && !decision->events.is_array()) throw BadInput("its events are not a list");
  const auto* command = entry.as<CommandEntry>();
  const bool creates = command != nullptr && command->command.verb == "create";
  if (creates != (entry.number == creation_entry)) {
    throw BadInput("a game is created once, in entry 2");
  }
}

class ChainReader {
 public:
  explicit ChainReader(const FileLines& lines)
      : lines_(lines), places_(std::make_shared<EntryPlaces>(lines)) {
    const FileLine first = lines_.next().value();
    header_ = read_header(first);
    places_->add(0, first.place);
    file_.places = places_;
    file_.log.source = [places = places_](EntryNumber from, EntryNumber until, const auto& visit) {
      places->read(from, until, [&](const FileLine& line) { visit(line.text); });
    };
  }

  LogFile read() && {
    while (const auto line = lines_.next()) add(*line);
    check_length();
    if (entry_fault_) throw DamagedLog(*entry_fault_);
    file_.claimed_link = std::move(header_.last_link);
    file_.log.ruleset = std::move(header_.ruleset);
    file_.log.labels = std::move(header_.labels);
    return std::move(file_);
  }

 private:
  void add(const FileLine& line) {
    const EntryNumber due = file_.log.last + 1;
    Json json;
    Link link;
    try {
      json = parse_line(line);
      link = read_link(json);
    } catch (const BadInput& error) {
      const std::string cause =
          FileLines(lines_).next() ? "it was altered: " : "it is cut short or altered: ";
      throw DamagedLog(line.place.line, due, cause + error.what());
    }
    if (link.entry != due) {
      throw DamagedLog(line.place.line, due,
                       link.prev == head_ ? "its number was altered" : misplacement(due, link.entry, lines_));
    }
    std::string hash = host::sha256_hex(line.text);
    if (link.prev != head_) throw broken_link(line, hash);
    head_ = std::move(hash);
    file_.log.last = due;
    places_->add(due, line.place);
    if (!entry_fault_) check_entry(std::move(json));
  }

  // Its fault waits until the chain is through, since a broken link is the likelier cause.
  void check_entry(Json json) {
    try {
      file_.blame(file_.log.last, [&] {
        const Entry entry = host::read_entry(std::move(json));
        check_shape(entry);
        dice_.add(entry);
      });
    } catch (const DamagedLog& damage) {
      entry_fault_ = damage;
    }
  }

  // Either end of a link may be at fault. If the next link vouches for this line, it is the one before.
  DamagedLog broken_link(const FileLine& line, const std::string& hash) const {
    const EntryNumber before = file_.log.last;
    const auto next = link_if_any(FileLines(lines_).next());
    if (before > 0 && hash == (next ? next->prev : header_.last_link)) {
      return file_.fault(before, "it was altered: its hash is not the one that the next entry holds");
    }
    return {line.place.line, before + 1,
            "it or the entry before it was altered: `prev` is not that entry's hash"};
  }

  void check_length() const {
    const EntryNumber last = file_.log.last;
    const std::string promised = "the header promises " + std::to_string(header_.entries) + " entries";
    if (last == header_.entries) return;
    if (head_ == header_.last_link) {
      throw file_.fault(0, "`entries` was altered: the chain has " + std::to_string(last));
    }
    if (last < header_.entries) {
      throw DamagedLog(places_->line_of(last) + 1, last + 1,
                       "the log is cut short after entry " + std::to_string(last) + ": " + promised);
    }
    throw file_.fault(header_.entries + 1, "it was added: " + promised);
  }

  Header header_;
  FileLines lines_;
  std::shared_ptr<EntryPlaces> places_;
  LogFile file_;
  DiceCheck dice_{file_};
  std::optional<DamagedLog> entry_fault_;
  std::string head_ = host::chain_start;
};

}  // namespace

void demand_log(std::shared_ptr<std::istream> file) {
  if (!is_log(FileLines(std::move(file)).within(longest_line))) {
    throw BadInput("not a Heraldo log: it begins with neither a log's header nor an entry");
  }
}

LogFile read_log(std::shared_ptr<std::istream> file) {
  demand_log(file);
  return ChainReader(FileLines(std::move(file))).read();
}

}  // namespace heraldo::replay
