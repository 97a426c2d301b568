#include "host/entry.hpp"

#include "core/reader.hpp"

namespace heraldo::host {

HERALDO_JSON(RolledDie, purpose, ordinal, sides, face)
HERALDO_JSON(Revision, keep, voided, dropped, restored)

namespace {

template <class T>
void take_if_there(Json& json, const char* key, T& field) {
  if (const auto found = json.find(key); found != json.end()) found->get_to(field);
}

Entry read_entry(Json& json) {
  Entry entry;
  json.at("entry").get_to(entry.number);
  json.at("prev").get_to(entry.prev);
  json.at("kind").get_to(entry.kind);
  json.at("time_ms").get_to(entry.moment.time);
  take_if_there(json, "ref", entry.moment.ref);
  take_if_there(json, "origin", entry.origin);
  take_if_there(json, "by", entry.by);
  take_if_there(json, "id", entry.id);
  take_if_there(json, "hero", entry.order.seat);
  take_if_there(json, "prop", entry.order.prop);
  take_if_there(json, "dice", entry.dice);
  take_if_there(json, "ruleset", entry.ruleset);
  take_if_there(json, "rules_version", entry.rules_version);
  take_if_there(json, "seed_hash", entry.seed_hash);
  take_if_there(json, "seed", entry.seed);
  if (entry.kind == EntryKind::voiding) entry.revision = json.get<Revision>();
  if (entry.has_events()) entry.events = std::move(json.at("events"));
  if (entry.kind == EntryKind::command || entry.kind == EntryKind::voiding || entry.kind == EntryKind::note) {
    entry.order.fields = std::move(json.at("command"));
    entry.order.fields.at("do").get_to(entry.order.verb);
    entry.order.fields.erase("do");
    entry.order.by_referee = is_official(entry.by);
  }
  return entry;
}

}  // namespace

Json entry_json(const Entry& entry) {
  Json json = entry.revision ? Json(*entry.revision) : Json::object();
  const auto put_unless_empty = [&](const char* key, const auto& value) {
    if (!value.empty()) json[key] = value;
  };
  json["entry"] = entry.number;
  json["prev"] = entry.prev;
  json["kind"] = entry.kind;
  json["time_ms"] = entry.moment.time;
  if (entry.origin != 0) json["origin"] = entry.origin;
  put_unless_empty("ref", entry.moment.ref);
  put_unless_empty("by", entry.by);
  put_unless_empty("id", entry.id);
  put_unless_empty("hero", entry.order.seat);
  put_unless_empty("prop", entry.order.prop);
  put_unless_empty("dice", entry.dice);
  put_unless_empty("ruleset", entry.ruleset);
  if (entry.rules_version != 0) json["rules_version"] = entry.rules_version;
  put_unless_empty("seed_hash", entry.seed_hash);
  put_unless_empty("seed", entry.seed);
  if (entry.has_events()) json["events"] = entry.events;
  if (!entry.order.verb.empty()) {
    json["command"] = entry.order.fields;
    json["command"]["do"] = entry.order.verb;
  }
  return json;
}

Entry parse_entry(std::string_view line) {
  Json json = parse_json(line);
  try {
    return read_entry(json);
  } catch (const std::exception& error) {
    throw BadInput(std::string("not an entry: ") + error.what());
  }
}

}  // namespace heraldo::host
