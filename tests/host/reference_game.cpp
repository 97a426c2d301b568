#include "tests/host/reference_game.hpp"

#include <algorithm>
#include <span>

#include "core/lists.hpp"

namespace heraldo::host {
namespace {

// A command, or a void that reopened questions.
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
      if (entry->contains("reopened")) survivors.push_back({&*entry, std::min(time, rewound_to)});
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

GameCommand command_in(const Json& entry) {
  GameCommand command{.verb = entry.at("command").at("do").get<std::string>(),
                      .fields = entry.at("command"),
                      .seat = entry.value("hero", ""),
                      .by_referee = is_staff(entry.at("by").get<std::string>()),
                      .prop = entry.value("prop", "")};
  command.fields.erase("do");
  if (entry.contains("done_ms")) command.done = entry.at("done_ms").get<GameTime>();
  return command;
}

class ReferenceGame final : private Dice {
 public:
  ReferenceGame(const Ruleset& ruleset, const JournalModel& model)
      : model_(model), game_(ruleset.blank_game()) {}

  // Questions wait for the voids among what is to come.
  void pass_time(GameTime until, std::span<const Survivor> to_come) {
    until = std::max(until, now_);
    while (game_->phase() == Phase::running) {
      const auto due = game_->next_deadline();
      if (!due || due->time > until) {
        now_ = until;
        return;
      }
      now_ = std::max(now_, due->time);
      rolling_for_ = origins_.at(due->ref);
      const auto is_prolonged = [&](const OpenQuestion& question) {
        return question.deadline == due && std::ranges::any_of(to_come, [&](const Survivor& later) {
                 const auto asked = later.entry->value("asked_ms", later.time);
                 return prolong(question, *later.entry, std::min(asked, later.time));
               });
      };
      if (std::ranges::none_of(game_->open_questions(), is_prolonged)) game_->fire(*this);
    }
  }

  void reopen(const Json& entry) {
    if (game_->phase() == Phase::ended) return;
    for (const OpenQuestion& question : game_->open_questions()) prolong(question, entry, now_);
  }

  // One that is refused now has fallen.
  void decide(const Json& entry) {
    const auto ref = entry.at("ref").get<Ref>();
    rolling_for_ = origins_[ref] = entry.at("entry").get<EntryNumber>();
    std::ignore = game_->decide(command_in(entry), {now_, ref}, *this);
  }

  std::unique_ptr<Game> finish() { return std::move(game_); }

 private:
  bool prolong(const OpenQuestion& question, const Json& entry, GameTime from) {
    return contains(entry.value("reopened", Json::array()), question.id) &&
           !game_->prolong(question, from, *this).empty();
  }

  int roll(const Die& die) override { return model_.face(rolling_for_, die); }

  const JournalModel& model_;
  std::unique_ptr<Game> game_;
  GameTime now_{};
  std::map<Ref, EntryNumber> origins_;
  EntryNumber rolling_for_ = 0;
};

}  // namespace

std::unique_ptr<Game> reference_game(const Ruleset& ruleset, const JournalModel& model, GameTime until) {
  ReferenceGame reference(ruleset, model);
  const std::vector<Survivor> survivors = survivors_in(model.entries());
  for (auto next = survivors.begin(); next != survivors.end(); ++next) {
    reference.pass_time(next->time, {next, survivors.end()});
    if (is_kind(*next->entry, "void")) {
      reference.reopen(*next->entry);
    } else {
      reference.decide(*next->entry);
    }
  }
  reference.pass_time(until, {});
  return reference.finish();
}

}  // namespace heraldo::host
