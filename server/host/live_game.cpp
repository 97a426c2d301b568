#include "host/live_game.hpp"

#include "core/lists.hpp"
#include "host/records/seating.hpp"

namespace heraldo::host {
namespace {

constexpr std::size_t most_refused_commands = 100;

void save_receipt(db::Store& store, db::GameRow game, const PendingChanges::Receipt& receipt) {
  store.put(game, {"receipt", Json::array({receipt.by, receipt.id}).dump(), ""});
}

}  // namespace

JournalReader journal_in(db::Store& store, db::GameRow game) {
  return [&store, game](EntryNumber first, EntryNumber last, const auto& visit) {
    store.read_entries(game, first, last, visit);
  };
}

LoadedJournal load_journal(const Ruleset& ruleset, JournalReader journal) {
  LoadedJournal loaded{Timeline(ruleset, std::move(journal))};
  loaded.timeline.read(1, loaded.timeline.seed_entry(),
                       [&](const Entry& entry) { loaded.dice.remember(entry); });
  return loaded;
}

LiveGame::LiveGame(db::Store& store, db::GameInfo info, const Ruleset& ruleset, const LoadedJournal& journal,
                   AwakeClock& awake, std::shared_ptr<const Marshals> marshals)
    : store_(store),
      info_(std::move(info)),
      ruleset_(ruleset),
      awake_(awake),
      timeline_(journal.timeline.reading_from(journal_in(store, info_.row))),
      records_(std::make_shared<const PrivateRecords>(load_records(store, info_.row))),
      saved_records_(records_),
      dice_(std::make_shared<const GameDice>(GameDice{records_->general.seed, journal.dice.earlier})),
      related_(related_games_of(store, info_.row)),
      marshals_(std::move(marshals)) {
  note_deadline();
  const bool was_running = game().phase() == Phase::running;
  clock_.stop_at(std::max(timeline_.time(), was_running ? GameTime(info_.clock_ms) : GameTime()));
  for (const db::Record& record : store.records(info_.row, "receipt")) {
    const Json pair = Json::parse(record.key);
    receipts_.insert({pair.at(0).get<std::string>(), pair.at(1).get<std::string>()});
  }
  if (const auto saved = store.record(info_.row, "refusals", ""))
    Json::parse(*saved).get_to(refused_commands_);

  // Format 1 did not mark removed heroes, and let them borrow.
  PendingChanges settled(timeline_, records_, dice_, {});
  settle_seats(settled);
  records_ = settled.shared_records();
  published_ = snapshot();
}

std::optional<Refusal> LiveGame::why_closed() const {
  if (is_imported()) return Refusal{"ended", "This game was imported, and can only be watched."};
  if (!related_.successor) return std::nullopt;
  return Refusal{"afresh", "This game was started afresh: play goes on in game " + *related_.successor + "."};
}

Snapshot LiveGame::snapshot() const {
  Snapshot snapshot{&info_, timeline_.game(), records_, {timeline_.seed_hash()}, related_};
  snapshot.phase = is_interrupted() ? Phase::paused : game().phase();
  snapshot.marshals = marshals_;
  for (const Marshal& marshal : *marshals_)
    snapshot.last_acts.push_back(timeline_.marshal_acts().last_of(marshal.id));
  if (!timeline_.revealed_seed().empty()) {
    snapshot.proof.seed = timeline_.revealed_seed();
    snapshot.proof.last_link = timeline_.head();
  }
  return snapshot;
}

std::optional<Uptime> LiveGame::time_since_act_of(const std::string& marshal) const {
  const auto acted = acted_at_.find(marshal);
  return acted != acted_at_.end() ? std::optional(awake_.now() - acted->second) : std::nullopt;
}

std::optional<GameTime> LiveGame::until_due(Uptime awake) const {
  if (!deadline_ || !is_running() || journal_closed_) return std::nullopt;
  return *deadline_ - clock_.read(awake);
}

void LiveGame::interrupt_before_timer() {
  const GameTime short_of_it = deadline_ ? *deadline_ - GameTime(1) : now();
  clock_.stop_at(std::max(timeline_.time(), std::min(now(), short_of_it)));
}

std::shared_ptr<Progress> LiveGame::show_progress() {
  std::erase_if(progress_, [](const auto& each) { return each.expired(); });
  auto progress = std::make_shared<Progress>();
  progress_.push_back(progress);
  return progress;
}

std::optional<int> LiveGame::percent_done() const {
  for (const auto& each : progress_) {
    if (const auto progress = each.lock()) return progress->percent();
  }
  return std::nullopt;
}

PendingChanges LiveGame::begin(Date date) const {
  PendingChanges pending(timeline_, records_, dice_, date);
  if (is_imported()) return pending;
  pending.pass_time(now());
  pause_if_stopped(pending);
  return pending;
}

PendingChanges LiveGame::begin_on_the_records(Date date) const {
  PendingChanges pending(timeline_, records_, dice_, date);
  pending.close_journal(now());
  return pending;
}

// No time passes, or an answer that has waited would lose to its question's timer.
void LiveGame::bring_up_to_date(PendingChanges& pending) const {
  pending.take_records(records_);
  pause_if_stopped(pending);
}

void LiveGame::pause_if_stopped(PendingChanges& pending) const {
  if (!is_interrupted() && !records_->general.emergency) return;
  if (const auto refusal = pending.pause_if_running(std::string(the_server))) {
    throw std::logic_error("a running game refused to pause: " + refusal->message);
  }
}

bool LiveGame::is_changed_by(const PendingChanges& pending) const {
  return !pending.entries().empty() || pending.shared_records() != saved_records_ ||
         !pending.logins().empty() || !pending.receipts().empty();
}

void save_changes(db::Store& store, db::GameRow game, const PendingChanges& pending,
                  const PrivateRecords& saved_records) {
  for (const auto& added : pending.unwritten_entries()) store.append(game, added->entry.number, added->line);
  if (&pending.records() != &saved_records) save_records(store, game, pending.records(), saved_records);
  for (const SeatId& seat : pending.signed_out()) store.erase_logins({game, seat});
  for (const std::string& hash : pending.stopped_logins()) store.erase_login(hash);
  for (const auto& [hash, seat] : pending.logins()) store.add_login(hash, {game, seat});
  for (const PendingChanges::Receipt& receipt : pending.receipts()) save_receipt(store, game, receipt);
}

void LiveGame::save(const PendingChanges& pending) const {
  save_changes(store_, info_.row, pending, *saved_records_);
  for (const PendingChanges::Receipt& receipt : unsaved_receipts_) save_receipt(store_, info_.row, receipt);
  const Phase phase = pending.game().phase();
  if (pending.has_jumped() || phase != game().phase()) {
    store_.set_progress(info_.row, pending.now().count(), phase == Phase::ended);
  }
}

void LiveGame::adopt(const PendingChanges& pending) {
  for (const auto& added : pending.entries()) {
    timeline_.extend(added->entry, added->hash, added->game, added->tail);
    const CommandEntry* act = added->entry.as_original_command();
    if (act != nullptr && is_marshal(act->by) && !act->command.seat.empty())
      acted_at_[act->by] = awake_.now();
  }
  records_ = saved_records_ = pending.shared_records();
  dice_ = pending.shared_dice();
  receipts_.merge(std::exchange(unsaved_receipts_, {}));
  receipts_.insert(pending.receipts().begin(), pending.receipts().end());
  if (pending.has_jumped()) jumped_since_published_ = true;
  info_.ended = game().phase() == Phase::ended;

  note_deadline();
  if (journal_closed_) {
    if (records_->general.emergency) interrupt();
  } else if (game().phase() != Phase::running || is_imported()) {
    clock_.stop_at(pending.now());
  } else if (!clock_.is_running() || pending.has_jumped()) {
    clock_.run_from(pending.now(), awake_.now());
  }
}

void LiveGame::adopt_unsaved(const PendingChanges& pending) {
  records_ = pending.shared_records();
  unsaved_receipts_.insert(pending.receipts().begin(), pending.receipts().end());
  if (records_->general.emergency) interrupt();
}

void LiveGame::note_deadline() {
  const auto due = game().next_deadline();
  deadline_ = due ? std::optional(due->time) : std::nullopt;
}

void LiveGame::publish() {
  Snapshot present = snapshot();
  const std::optional<Snapshot> earlier = std::exchange(published_, std::nullopt);
  const bool has_jumped = std::exchange(jumped_since_published_, false);
  if (!earlier || has_jumped || earlier->records != records_) subscribers_.drop_unauthorized(*records_);
  subscribers_.publish(present, earlier ? &*earlier : nullptr, has_jumped, now());
  published_ = std::move(present);
}

void LiveGame::save_clock_and_refusals() const {
  if (is_running()) store_.set_progress(info_.row, now().count(), false);
  if (refusals_unsaved_) store_.put(info_.row, {"refusals", "", Json(refused_commands_).dump()});
}

void LiveGame::note_refused(RefusedCommand refused) {
  // A phone with a slow answer sends its command again.
  const auto is_the_same = [&](const RefusedCommand& known) {
    return known.id == refused.id && known.by == refused.by && known.do_ == refused.do_ &&
           known.code == refused.code;
  };
  if (std::ranges::any_of(refused_commands_, is_the_same)) return;
  push_bounded(refused_commands_, std::move(refused), most_refused_commands);
  refusals_unsaved_ = true;
}

}  // namespace heraldo::host
