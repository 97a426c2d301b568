#include "tests/host/retelling.hpp"

#include <algorithm>

namespace heraldo::host {
namespace {

struct Survivor {
  const Json* entry;
  GameTime time;
};

// Walks back from the end, since only what comes later can take something back.
std::vector<Survivor> survivors_in(const std::vector<Json>& entries) {
  std::vector<Survivor> survivors;
  std::set<EntryNumber> voided;
  GameTime rewound_to = GameTime::max();
  for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
    if (voided.contains(entry->at("entry").get<EntryNumber>())) continue;
    if (!is_first_logging(*entry) && !is_kind(*entry, "void")) continue;
    const Json& command = entry->at("command");
    const auto verb = command.at("do").get<std::string>();
    const auto time = entry->at("time_ms").get<GameTime>();
    if (verb == "void") {
      voided.insert(command.at("entry").get<EntryNumber>());
    } else if (verb == "rewind") {
      rewound_to = std::min(rewound_to, command.at("time_ms").get<GameTime>());
    } else if (time <= rewound_to || verb == "join") {
      survivors.push_back({&*entry, std::min(time, rewound_to)});
    }
  }
  std::ranges::reverse(survivors);
  return survivors;
}

Order order_in(const Json& entry) {
  Order order{.verb = entry.at("command").at("do").get<std::string>(),
              .fields = entry.at("command"),
              .seat = entry.value("hero", ""),
              .by_referee = is_official(entry.at("by").get<std::string>())};
  order.fields.erase("do");
  return order;
}

class Retelling final : private Dice {
 public:
  Retelling(const Ruleset& ruleset, const Ledger& ledger) : ledger_(ledger), game_(ruleset.blank_game()) {}

  void pass_time(GameTime until) {
    until = std::max(until, now_);
    while (game_->phase() == Phase::running) {
      const auto due = game_->next_deadline();
      if (!due || due->time > until) {
        now_ = until;
        return;
      }
      now_ = std::max(now_, due->time);
      rolling_for_ = origins_.at(due->ref);
      game_->fire(*this);
    }
  }

  // One that is refused now has fallen.
  void decide(const Json& entry) {
    const auto ref = entry.at("ref").get<Ref>();
    rolling_for_ = origins_[ref] = entry.at("entry").get<EntryNumber>();
    std::ignore = game_->decide(order_in(entry), {now_, ref}, *this);
  }

  std::unique_ptr<Game> finish() { return std::move(game_); }

 private:
  int roll(const Die& die) override { return ledger_.face(rolling_for_, die); }

  const Ledger& ledger_;
  std::unique_ptr<Game> game_;
  GameTime now_{};
  std::map<Ref, EntryNumber> origins_;
  EntryNumber rolling_for_ = 0;
};

}  // namespace

std::unique_ptr<Game> retell(const Ruleset& ruleset, const Ledger& ledger, GameTime until) {
  Retelling retelling(ruleset, ledger);
  for (const auto& [entry, time] : survivors_in(ledger.entries())) {
    retelling.pass_time(time);
    retelling.decide(*entry);
  }
  retelling.pass_time(until);
  return retelling.finish();
}

}  // namespace heraldo::host
