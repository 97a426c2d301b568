#include "host/journal/entry_json.hpp"

#include "core/reader.hpp"

namespace heraldo::host {

HERALDO_STRUCT(RolledDie, purpose, ordinal, sides, face)
HERALDO_STRUCT(VoidEffect, keep, voided, dropped, restored)

namespace {

void write_unless_empty(JsonWriter& out, std::string_view key, const auto& value) {
  if (!value.empty()) out.field(key, value);
}

void write_sent(JsonWriter& out, const SentCommand& sent, const CommandEntry* decided) {
  write_unless_empty(out, "by", sent.by);
  write_unless_empty(out, "id", sent.id);
  write_unless_empty(out, "hero", sent.command.seat);
  write_unless_empty(out, "prop", sent.command.prop);
  if (sent.command.done) out.field("done_ms", *sent.command.done);
  if (decided != nullptr && !decided->ruleset.empty()) {
    out.field("ruleset", decided->ruleset);
    out.field("rules_version", decided->rules_version);
  }
  out.key("command").object([&] {
    out.field("do", sent.command.verb);
    for (const auto& item : sent.command.fields.get_ref<const Json::object_t&>()) {
      out.field(item.first, item.second);
    }
  });
}

void write_entry(JsonWriter& out, const Entry& entry) {
  out.field("entry", entry.number);
  out.field("kind", std::visit([](const auto& body) { return body.kind; }, entry.body));
  out.field("time_ms", entry.time);
  const auto* decision = entry.as<Decision>();
  if (decision != nullptr) {
    if (decision->origin != 0) out.field("origin", decision->origin);
    write_unless_empty(out, "ref", decision->ref);
  }
  if (const auto* sent = entry.as<SentCommand>()) write_sent(out, *sent, entry.as<CommandEntry>());
  if (decision != nullptr) {
    write_unless_empty(out, "dice", decision->dice);
    out.field("events", decision->events);
  }
  if (const auto* voiding = entry.as<VoidEntry>()) {
    out.fields(voiding->effect);
    write_unless_empty(out, "reopened", voiding->effect.reopened);
    if (voiding->effect.asked) out.field("asked_ms", *voiding->effect.asked);
  }
  if (const auto* seed = entry.as<SeedEntry>()) out.field("seed_hash", seed->seed_hash);
  if (const auto* reveal = entry.as<RevealEntry>()) out.field("seed", reveal->seed);
  out.field("prev", entry.prev);
}

// Reads one line, moving its texts, commands and events out of the JSON.
class EntryReader {
 public:
  explicit EntryReader(Json& line) : line_(line) {}

  Entry entry() { return {number("entry"), text("prev"), GameTime(number("time_ms")), body()}; }

 private:
  Entry::Body body() {
    const std::string kind = text("kind");
    if (kind == CommandEntry::kind) {
      const auto version = static_cast<int>(number_or_zero("rules_version"));
      return CommandEntry{sent(), decision(), text_or_none("ruleset"), version};
    }
    if (kind == TimerEntry::kind) return TimerEntry{decision()};
    if (kind == VoidEntry::kind) return voiding();
    if (kind == NoteEntry::kind) return NoteEntry{sent()};
    if (kind == SeedEntry::kind) return SeedEntry{text_or_none("seed_hash")};
    if (kind == RevealEntry::kind) return RevealEntry{text_or_none("seed")};
    throw BadInput("unknown word " + Json(kind).dump());
  }

  SentCommand sent() {
    SentCommand sent{text_or_none("by"), text_or_none("id")};
    sent.command = {.fields = std::move(required("command")),
                    .seat = text_or_none("hero"),
                    .by_referee = is_staff(sent.by),
                    .prop = text_or_none("prop")};
    if (line_.contains("done_ms")) sent.command.done = GameTime(number("done_ms"));
    sent.command.fields.at("do").get_to(sent.command.verb);
    sent.command.fields.erase("do");
    return sent;
  }

  Decision decision() {
    return {number_or_zero("origin"), text_or_none("ref"), line_.value("dice", std::vector<RolledDie>()),
            std::move(required("events"))};
  }

  VoidEntry voiding() {
    VoidEntry voiding{sent()};
    const GameCommand& command = voiding.command;
    voiding.target = command.verb == "rewind" ? VoidTarget(command.fields.at("time_ms").get<GameTime>())
                                              : VoidTarget(command.fields.at("entry").get<EntryNumber>());
    line_.get_to(voiding.effect);
    voiding.effect.reopened = line_.value("reopened", std::vector<std::string>());
    if (line_.contains("asked_ms")) voiding.effect.asked = GameTime(number("asked_ms"));
    return voiding;
  }

  Json& required(std::string_view key) {
    const auto found = line_.find(key);
    if (found == line_.end()) throw BadInput(std::string(key) + " is missing");
    return *found;
  }

  std::string text(std::string_view key) {
    Json& value = required(key);
    if (!value.is_string()) throw BadInput(std::string(key) + " must be text");
    return std::move(value.get_ref<std::string&>());
  }

  std::int64_t number(std::string_view key) {
    const Json& value = required(key);
    const bool fits =
        value.is_number_unsigned() ? value.get<std::uint64_t>() <= INT64_MAX : value.is_number_integer();
    if (!fits) throw BadInput(std::string(key) + " must be a whole number");
    return value.get<std::int64_t>();
  }

  std::string text_or_none(std::string_view key) { return line_.contains(key) ? text(key) : ""; }
  std::int64_t number_or_zero(std::string_view key) { return line_.contains(key) ? number(key) : 0; }

  Json& line_;
};

}  // namespace

std::string entry_line(const Entry& entry) {
  JsonWriter out;
  out.object([&] { write_entry(out, entry); });
  return out.finish();
}

// A line begins with its number and ends with its link.
void place_line(std::string& line, EntryNumber number, const std::string& prev) {
  const std::size_t number_at = line.find(':') + 1;
  line.replace(number_at, line.find(',') - number_at, std::to_string(number));
  const std::size_t link_end = line.rfind('"');
  const std::size_t link_at = line.rfind('"', link_end - 1) + 1;
  line.replace(link_at, link_end - link_at, prev);
}

Json entry_json(const Entry& entry) {
  return Json::parse(entry_line(entry));
}

Entry parse_entry(std::string_view line) {
  return read_entry(parse_json(line));
}

Entry read_entry(Json json) {
  Entry entry;
  try {
    if (!json.is_object()) throw BadInput("it must be a JSON object");
    entry = EntryReader(json).entry();
  } catch (const std::exception& error) {
    throw BadInput(std::string("not an entry: ") + error.what());
  }
  // Nothing would ever check such dice against the seed.
  if (!entry.is<Decision>() && !json.value("dice", Json()).empty()) throw BadInput("it cannot have dice");
  return entry;
}

}  // namespace heraldo::host
