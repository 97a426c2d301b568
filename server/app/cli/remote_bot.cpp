#include "app/cli/remote_bot.hpp"

#include <thread>

#include "app/rulesets.hpp"
#include "core/reader.hpp"
#include "protocol/messages.hpp"

namespace heraldo::app {
namespace {

using std::chrono::steady_clock;

constexpr std::chrono::milliseconds between_looks{50};
constexpr std::chrono::milliseconds between_redials{500};
constexpr std::chrono::seconds longest_quiet{15};  // the server's heartbeat comes every 3 s
constexpr std::chrono::seconds longest_absence{120};

void apply_changes(Json& view, const Json& changes) {
  for (const Json& change : changes) {
    const auto path = change.at("path").get<std::vector<std::string>>();
    Json* holder = &view;
    for (std::size_t key = 0; key + 1 < path.size(); ++key) holder = &(*holder)[path[key]];
    if (change.contains("value")) {
      (*holder)[path.back()] = change.at("value");
    } else {
      holder->erase(path.back());
    }
  }
}

}  // namespace

void BotBadges::show(const SeatId& seat, const std::string& code) {
  const std::scoped_lock lock(mutex_);
  codes_[seat] = code;
}

std::optional<std::string> BotBadges::read(const SeatId& seat) const {
  const std::scoped_lock lock(mutex_);
  const auto found = codes_.find(seat);
  return found != codes_.end() ? std::optional(found->second) : std::nullopt;
}

RemoteBot::RemoteBot(const std::string& url, const std::string& code, const std::string& name,
                     std::uint64_t seed)
    : client_(url), seed_(seed) {
  token_ = call("/api/join", Json{{"code", code}, {"name", name}}.dump()).at("token").get<std::string>();
}

Json RemoteBot::call(const std::string& path, const std::string& body) {
  constexpr int ok = 200;
  const net::Response response = client_.request(path, token_, body);
  Json reply = Json::parse(response.body, nullptr, /*allow_exceptions=*/false);
  if (!reply.is_object()) throw BadInput("what answers at that address is not Heraldo");
  if (response.status != ok) throw BadInput("the server says: " + reply.value("message", "no"));
  return reply;
}

void RemoteBot::play(BotBadges& badges) {
  for (;;) {
    try {
      return play_while_connected(badges);
    } catch (const net::Disconnected&) {
      if (steady_clock::now() - heard_at_ > longest_absence) throw;
      std::this_thread::sleep_for(between_redials);
    }
  }
}

void RemoteBot::play_while_connected(BotBadges& badges) {
  // Asked each time, since a game that is started afresh has another id.
  const Json me = call("/api/me");
  LiveBot bot(ruleset_named(me.at("ruleset").get<std::string>()), me.at("hero").get<SeatId>(), seed_);
  client_.open_socket("/api/games/" + me.at("game").get<std::string>() + "/ws", token_);
  client_.send(Json{{"type", "hello"}, {"patch_depth", protocol::greatest_patch_depth}}.dump());
  view_ = nullptr;
  const auto connected_at = steady_clock::now();

  while (view_.is_null() || phase() != Phase::ended) {
    if (const auto text = client_.receive(between_looks)) take(parse_json(*text));
    if (steady_clock::now() - std::max(heard_at_, connected_at) > longest_quiet) {
      throw net::Disconnected("the server has fallen silent");
    }
    if (view_.is_null() || !bot.is_due(phase(), now())) continue;
    const Json& own = view_.at("me");
    if (own.contains("badge")) badges.show(own.at("hero").get<SeatId>(), own.at("badge").get<std::string>());
    auto command = bot.act(view_, now());
    if (!command) continue;
    if (const auto code = badges.read(command->value("target", ""))) (*command)["code"] = *code;
    client_.send(command->dump());
  }
}

void RemoteBot::take(const Json& message) {
  heard_at_ = steady_clock::now();
  const auto type = message.at("type").get<std::string>();
  if (type == "ack") ++tally_.accepted;
  if (type == "refused") ++tally_.refused;
  if (type == "view") view_ = message.at("view");
  if (type == "patch") apply_changes(view_, message.at("changes"));
  if (message.contains("time_ms")) view_["time_ms"] = message.at("time_ms");
  if (type == "view" || message.contains("time_ms")) timed_at_ = heard_at_;
}

GameTime RemoteBot::now() const {
  const auto since = std::chrono::duration_cast<GameTime>(steady_clock::now() - timed_at_);
  return view_.at("time_ms").get<GameTime>() + (phase() == Phase::running ? since : GameTime());
}

}  // namespace heraldo::app
