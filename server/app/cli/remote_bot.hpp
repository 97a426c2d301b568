#pragma once

#include <map>
#include <mutex>

#include "app/services/live_bot.hpp"
#include "net/client.hpp"

namespace heraldo::app {

// The bots of one program show each other their badges, as people who meet do. They can read no other.
class BotBadges {
 public:
  void show(const SeatId& seat, const std::string& code);
  std::optional<std::string> read(const SeatId& seat) const;

 private:
  mutable std::mutex mutex_;
  std::map<SeatId, std::string> codes_;
};

// A bot that is a player like any other to the server: it joins by the code, and plays over the WebSocket.
class RemoteBot {
 public:
  struct Tally {
    int accepted = 0;
    int refused = 0;
  };

  // Joins the game. Throws BadInput if the server says no, or net::Disconnected.
  RemoteBot(const std::string& url, const std::string& code, const std::string& name, std::uint64_t seed);

  // Until the game ends, through restarts of the server. Throws if the seat is gone or the server stays away.
  void play(BotBadges& badges);

  const Tally& tally() const { return tally_; }

 private:
  using Instant = std::chrono::steady_clock::time_point;

  Json call(const std::string& path, const std::string& body = "");
  void play_while_connected(BotBadges& badges);
  void take(const Json& message);
  Phase phase() const { return view_.at("phase").get<Phase>(); }
  GameTime now() const;

  net::Client client_;
  std::uint64_t seed_;
  std::string token_;
  Tally tally_;
  Json view_;
  Instant heard_at_ = std::chrono::steady_clock::now();
  Instant timed_at_;  // when the view's `time_ms` was true
};

}  // namespace heraldo::app
