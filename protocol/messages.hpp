#pragma once

#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "core/diff.hpp"
#include "core/moment.hpp"
#include "core/outcome.hpp"

// The envelopes that every ruleset shares. The readers throw BadInput.

namespace heraldo::protocol {

struct Command {
  std::string id;
  std::string verb;
  Json fields = Json::object();  // whatever is not the envelope's
  std::optional<SeatId> as;
  std::optional<GameTime> expires;
  std::optional<std::string> code;
  std::optional<GameTime> done;  // when its player says it was done, if it waited in an outbox
};

// The most keys in a patch's path. With the usual depth each part is sent whole, also one at a single key.
inline constexpr int usual_patch_depth = 2;
inline constexpr int greatest_patch_depth = 8;

struct Hello {
  std::optional<std::string> token;
  int patch_depth = usual_patch_depth;
};

struct Ping {
  double sent = 0;
};

using ClientMessage = std::variant<Hello, Ping, Command>;

// Over HTTP the `type` may be left out.
Command read_command(Json json);
ClientMessage read_client_message(Json json);

// The `id` of a message that could not be read, if it has a usable one.
std::optional<std::string> salvage_id(const Json& json);

std::string ack_message(const std::string& id);
std::string refused_message(const std::string& id, const Refusal& refusal);
std::string error_message(const Refusal& error, const std::optional<std::string>& id);
std::string heartbeat_message(GameTime now);
std::string pong_message(const Ping& ping, GameTime now);

// Builds a view from the same texts that patches carry.
class WholeView {
 public:
  // An object that is there even with no key.
  void add_section(const std::string& section) { sections_[section]; }
  // With no `key`, the value is the whole section.
  void set(const std::string& section, const std::string& key, std::string value);
  std::string message(GameTime now) const;

 private:
  std::map<std::string, std::map<std::string, std::string>> sections_;
};

// What a patch says of one part, written once for all who get it. `path` is a JSON list of keys, and `value`
// is JSON.
using Change = std::shared_ptr<const std::string>;
Change change_to(std::string_view path, std::string_view value);
Change removal_of(std::string_view path);
Change changes_for(const std::vector<Difference>& differences);
std::string patch_message(const std::vector<Change>& changes, GameTime now);

}  // namespace heraldo::protocol
