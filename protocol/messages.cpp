#include "protocol/messages.hpp"

#include "core/json_writer.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"
#include "protocol/limits.hpp"

namespace heraldo::protocol {
namespace {

HERALDO_ENUM(ClientType, hello, ping, command)

constexpr std::int64_t largest_exact_number = std::int64_t{1} << 53U;

GameTime read_game_time(const Value& value) {
  return GameTime(static_cast<std::int64_t>(value.number(0, largest_exact_number)));
}

std::string write_message(std::string_view type, const auto& write_fields) {
  JsonWriter out;
  out.object([&] {
    out.field("type", type);
    write_fields(out);
  });
  return out.finish();
}

void write_section(JsonWriter& out, const std::string& name,
                   const std::map<std::string, std::string>& values) {
  out.key(name);
  if (const auto whole = values.find(""); whole != values.end()) return out.verbatim(whole->second);
  out.object([&] {
    for (const auto& [key, value] : values) out.key(key).verbatim(value);
  });
}

}  // namespace

Command read_command(Json json) {
  Fields fields = Value(json).fields();
  const auto type = fields.optional("type");
  if (type && type->json() != "command") type->reject("\"command\"");

  Command command;
  command.id = fields.required("id").text(1, longest_id);
  command.verb = fields.required("do").text(1, longest_id);
  if (const auto as = fields.optional("as")) command.as = as->text(1, longest_id);
  if (const auto code = fields.optional("code")) command.code = code->text(0, longest_id);
  if (const auto expires = fields.optional("expires_ms")) command.expires = read_game_time(*expires);
  if (const auto done = fields.optional("done_ms")) command.done = read_game_time(*done);
  for (const char* key : {"type", "id", "do", "as", "code", "expires_ms", "done_ms"}) json.erase(key);
  command.fields = std::move(json);
  return command;
}

ClientMessage read_client_message(Json json) {
  Fields fields = Value(json).fields();
  const auto type = fields.required("type").word<ClientType>();
  if (type == ClientType::command) return read_command(std::move(json));
  if (type == ClientType::ping) {
    return Ping{fields.required("sent").number(-largest_exact_number, largest_exact_number)};
  }
  Hello hello;
  if (const auto token = fields.optional("token")) hello.token = token->text(0, 1000);
  if (const auto depth = fields.optional("patch_depth")) {
    hello.patch_depth = depth->integer(usual_patch_depth, greatest_patch_depth);
  }
  return hello;
}

std::optional<std::string> salvage_id(const Json& json) {
  const auto id = json.find("id");
  if (id == json.end() || !id->is_string()) return std::nullopt;
  auto text = id->get<std::string>();
  if (text.empty() || count_characters(text) > longest_id) return std::nullopt;
  return text;
}

std::string ack_message(const std::string& id) {
  return write_message("ack", [&](JsonWriter& out) { out.field("id", id); });
}

std::string refused_message(const std::string& id, const Refusal& refusal) {
  Json message{{"type", "refused"}, {"id", id}, {"code", refusal.code}, {"message", refusal.message}};
  if (!refusal.details.is_null()) message["details"] = refusal.details;
  return message.dump();
}

std::string error_message(const Refusal& error, const std::optional<std::string>& id) {
  Json message{{"type", "error"}, {"code", error.code}, {"message", error.message}};
  if (id) message["id"] = *id;
  if (!error.details.is_null()) message["details"] = error.details;
  return message.dump();
}

std::string heartbeat_message(GameTime now) {
  return write_message("heartbeat", [&](JsonWriter& out) { out.field("time_ms", now); });
}

std::string pong_message(const Ping& ping, GameTime now) {
  return Json{{"type", "pong"}, {"sent", ping.sent}, {"time_ms", now}}.dump();
}

void WholeView::set(const std::string& section, const std::string& key, std::string value) {
  sections_[section][key] = std::move(value);
}

std::string WholeView::message(GameTime now) const {
  return write_message("view", [&](JsonWriter& out) {
    out.key("view").object([&] {
      out.field("time_ms", now);
      for (const auto& section : sections_) write_section(out, section.first, section.second);
    });
  });
}

Change change_to(std::string_view path, std::string_view value) {
  JsonWriter out;
  out.object([&] {
    out.key("path").verbatim(path);
    out.key("value").verbatim(value);
  });
  return std::make_shared<const std::string>(out.finish());
}

Change removal_of(std::string_view path) {
  JsonWriter out;
  out.object([&] { out.key("path").verbatim(path); });
  return std::make_shared<const std::string>(out.finish());
}

Change changes_for(const std::vector<Difference>& differences) {
  JsonWriter out;
  for (const Difference& each : differences) {
    out.object([&] {
      out.field("path", each.path);
      if (each.after != nullptr) out.field("value", *each.after);
    });
  }
  return std::make_shared<const std::string>(out.finish());
}

std::string patch_message(const std::vector<Change>& changes, GameTime now) {
  return write_message("patch", [&](JsonWriter& out) {
    out.field("time_ms", now);
    out.key("changes").list([&] {
      for (const Change& change : changes) out.verbatim(*change);
    });
  });
}

}  // namespace heraldo::protocol
