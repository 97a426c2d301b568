#include "host/pending_changes.hpp"

#include "core/lists.hpp"
#include "host/journal/entry_json.hpp"
#include "host/records/secrets.hpp"

namespace heraldo::host {

PendingChanges::PendingChanges(const Timeline& timeline, std::shared_ptr<const PrivateRecords> records,
                               std::shared_ptr<const GameDice> dice, Date date)
    : timeline_(&timeline),
      stepper_(timeline.game(), timeline.time()),
      records_(std::move(records)),
      dice_(std::move(dice)),
      date_(date),
      revealed_(!timeline.revealed_seed().empty()) {}

PendingChanges PendingChanges::reading_from(JournalReader journal) const {
  PendingChanges copy = *this;
  copy.own_timeline_ = std::make_shared<const Timeline>(timeline_->reading_from(std::move(journal)));
  copy.timeline_ = copy.own_timeline_.get();
  return copy;
}

EntryNumber PendingChanges::next_number() const {
  if (entries_.empty()) return timeline_->last() + 1;
  return entries_.back()->entry.number + size_of(entries_.back()->tail) + 1;
}

const Entry& PendingChanges::append(Entry entry, std::shared_ptr<const Game> game, Tail tail) {
  if (journal_is_closed_) throw std::logic_error("an entry while a void is being written");
  entry.number = next_number();
  entry.prev = entries_.empty() ? timeline_->head() : entries_.back()->hash;
  std::string line = entry_line(entry);
  std::string hash = sha256_hex(line);
  EntryNumber number = entry.number;
  for (TailEntry& again : tail) {
    place_line(again.line, ++number, hash);
    hash = sha256_hex(again.line);
  }
  entries_.push_back(std::make_shared<const PendingEntry>(
      PendingEntry{std::move(entry), std::move(line), std::move(game), std::move(tail), std::move(hash)}));
  return entries_.back()->entry;
}

EntryNumber PendingChanges::origin_of(const Ref& ref) const {
  for (const auto& added : entries_) {
    const auto* decision = added->entry.as<Decision>();
    if (decision != nullptr && decision->ref == ref) return decision->origin;
  }
  return timeline_->origin_of(ref);
}

void PendingChanges::pass_time(GameTime until) {
  const Stepper::OriginOf origins = [this](const Ref& ref) { return origin_of(ref); };
  while (auto step = stepper_.advance(until, *dice_, origins)) append(std::move(step->entry), step->game);
  reveal_if_ended();
}

std::optional<Refusal> PendingChanges::create(const std::string& by, const Ruleset& ruleset,
                                              const Json& rules) {
  const auto created =
      decide({{.by = by, .command = {"create", {{"rules", rules}}}}, {}, ruleset.name, ruleset.version});
  if (!created) return created.refusal();
  return std::nullopt;
}

Outcome<const CommandEntry*> PendingChanges::command(SentCommand sent) {
  return decide({std::move(sent)});
}

std::optional<Refusal> PendingChanges::pause_if_running(const std::string& by) {
  if (game().phase() != Phase::running || journal_is_closed_) return std::nullopt;
  const auto paused = command({.by = by, .command = {"pause"}});
  if (!paused) return paused.refusal();
  return std::nullopt;
}

Outcome<const CommandEntry*> PendingChanges::decide(CommandEntry entry) {
  entry.origin = next_number();
  entry.ref = new_id(10);
  entry.command.by_referee = is_staff(entry.by);
  auto step = stepper_.decide(std::move(entry), *dice_);
  if (!step) return step.refusal();
  const Entry& logged = append(std::move(step->entry), step->game);
  // It may have set a timer of no length, or ended the game.
  pass_time(now());
  return logged.as<CommandEntry>();
}

void PendingChanges::log(Entry::Body body) {
  append({.time = now(), .body = std::move(body)}, stepper_.game());
}

void PendingChanges::log_void(VoidEntry voiding, std::shared_ptr<const Game> kept_game, Tail tail,
                              Stepper end) {
  append({.time = now(), .body = std::move(voiding)}, std::move(kept_game), std::move(tail));
  stepper_ = std::move(end);
  jumped_ = true;
  pass_time(now());
}

void PendingChanges::commit_to_seed(GameDice dice) {
  edit_records().general.seed = dice.seed;
  log(SeedEntry{sha256_hex(dice.seed)});
  dice_ = std::make_shared<const GameDice>(std::move(dice));
  revealed_ = false;
}

GameDice PendingChanges::dice_of_a_new_seed() const {
  GameDice dice{new_dice_seed(dice_->seed)};
  timeline_->read(1, timeline_->last(), [&](const Entry& entry) { dice.remember(entry); });
  for (const auto& added : entries_) dice.remember(added->entry);
  return dice;
}

void PendingChanges::change_seed(GameDice dice) {
  if (!revealed_) log(RevealEntry{dice_->seed});
  commit_to_seed(std::move(dice));
}

void PendingChanges::close_journal(GameTime now) {
  stepper_ = Stepper(stepper_.game(), now);
  journal_is_closed_ = true;
}

std::vector<std::string_view> PendingChanges::take_lines() {
  std::vector<std::string_view> lines;
  for (const auto& added : unwritten_entries()) {
    lines.emplace_back(added->line);
    for (const TailEntry& again : added->tail) lines.emplace_back(again.line);
  }
  entries_taken_ = entries_.size();
  return lines;
}

void PendingChanges::take_records(std::shared_ptr<const PrivateRecords> records) {
  records_ = std::move(records);
  if (records_->general.seed != dice_->seed) edit_records().general.seed = dice_->seed;
}

void PendingChanges::reveal_if_ended() {
  if (revealed_ || game().phase() != Phase::ended) return;
  log(RevealEntry{dice_->seed});
  revealed_ = true;
}

PrivateRecords& PendingChanges::edit_records() {
  const auto copy = std::make_shared<PrivateRecords>(*records_);
  records_ = copy;
  return *copy;
}

void PendingChanges::stop_login(std::string hash) {
  std::erase_if(logins_, [&](const NewLogin& login) { return login.hash == hash; });
  stopped_logins_.push_back(std::move(hash));
}

void PendingChanges::stop_logins_of(const SeatId& seat) {
  std::erase_if(logins_, [&](const NewLogin& login) { return login.seat == seat; });
  signed_out_.push_back(seat);
}

bool PendingChanges::has_accepted(const Receipt& receipt) const {
  const auto logged_it = [&](const std::shared_ptr<const PendingEntry>& added) {
    const auto* sent = added->entry.as<SentCommand>();
    return sent != nullptr && sent->id == receipt.id && sent->by == receipt.by;
  };
  return timeline_->has_accepted(receipt.by, receipt.id) || contains(receipts_, receipt) ||
         std::ranges::any_of(entries_, logged_it);
}

}  // namespace heraldo::host
