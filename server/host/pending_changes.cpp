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

EntryNumber PendingChanges::next_number() const {
  return timeline_->last() + size_of(entries_) + 1;
}

const Entry& PendingChanges::append(Entry entry, std::shared_ptr<const Game> game) {
  entry.number = next_number();
  entry.prev = entries_.empty() ? timeline_->head() : entries_.back()->hash;
  std::string line = entry_line(entry);
  std::string hash = sha256_hex(line);
  entries_.push_back(std::make_shared<const PendingEntry>(
      PendingEntry{std::move(entry), std::move(line), std::move(hash), std::move(game)}));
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
  if (game().phase() != Phase::running) return std::nullopt;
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

void PendingChanges::append_step(Stepper::Step step) {
  append(std::move(step.entry), std::move(step.game));
}

void PendingChanges::jump_to(Stepper stepper) {
  stepper_ = std::move(stepper);
  jumped_ = true;
}

void PendingChanges::commit_to_seed(GameDice dice) {
  edit_records().general.seed = dice.seed;
  log(SeedEntry{sha256_hex(dice.seed)});
  dice_ = std::make_shared<const GameDice>(std::move(dice));
  revealed_ = false;
}

void PendingChanges::change_seed() {
  if (!revealed_) log(RevealEntry{dice_->seed});
  GameDice dice{new_dice_seed(dice_->seed)};
  timeline_->read(1, timeline_->last(), [&](const Entry& entry) { dice.remember(entry); });
  for (const auto& added : entries_) dice.remember(added->entry);
  commit_to_seed(std::move(dice));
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
