#pragma once

#include <algorithm>
#include <map>

#include "host/journal/entry.hpp"

namespace heraldo::host {

enum class Fate { open, answered, timed_out };

// What has become of each question since the entry that a void keeps, in the game as it stands.
class QuestionFates {
 public:
  explicit QuestionFates(const Game& kept) : game_(kept.clone()) {}

  void follow(const Entry& entry) {
    const Fate if_closed = entry.is<TimerEntry>() ? Fate::timed_out : Fate::answered;
    for (const OpenQuestion& question : game_->open_questions()) closed_[question.id] = if_closed;
    entry.fold_into(*game_);
  }

  // None for a question that was never asked.
  std::optional<Fate> of(const std::string& id) const {
    const auto open = game_->open_questions();
    if (std::ranges::find(open, id, &OpenQuestion::id) != open.end()) return Fate::open;
    const auto found = closed_.find(id);
    return found != closed_.end() ? std::optional(found->second) : std::nullopt;
  }

 private:
  std::unique_ptr<Game> game_;
  std::map<std::string, Fate> closed_;
};

}  // namespace heraldo::host
