#include "replay/rules_check.hpp"

#include "core/diff.hpp"
#include "core/lists.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"
#include "host/journal/entry_json.hpp"

namespace heraldo::replay {
namespace {

void demand(bool condition, const char* cause) {
  if (!condition) throw BadInput(cause);
}

// Goes one step down at a time, so that it can point into a list too.
std::string first_difference(const Json& logged, const Json& decided, const std::string& path) {
  if (logged.is_array() && decided.is_array() && logged.size() == decided.size()) {
    const auto [ours, theirs] = std::mismatch(logged.begin(), logged.end(), decided.begin());
    return first_difference(*ours, *theirs, path + "[" + std::to_string(ours - logged.begin()) + "]");
  }
  std::vector<Difference> differences = diff(&logged, &decided, {}, 1);
  std::ranges::sort(differences, {}, &Difference::path);
  for (const Difference& each : differences) {
    if (each.path.empty() || each.before_or_null() == each.after_or_null()) continue;
    const std::string inner = path + (path.empty() ? "" : ".") + shorten(each.path.front(), 40);
    return first_difference(each.before_or_null(), each.after_or_null(), inner);
  }
  return (path.empty() ? "it" : path) + " is " + shorten(logged.dump(), 80) + ", but the rules give " +
         shorten(decided.dump(), 80);
}

// A house rule that a later release brought is missing from the log. Says whether any was.
bool add_later_house_rules(Json& logged, const Json& decided) {
  const Json::json_pointer rules("/events/0/rules");
  if (!logged.contains(rules) || !decided.contains(rules)) return false;
  bool added = false;
  for (const Difference& each : diff(&logged.at(rules), &decided.at(rules), {}, max_json_depth)) {
    if (each.before != nullptr) continue;
    Json::json_pointer place = rules;
    for (const std::string& key : each.path) place /= key;
    logged[place] = *each.after;
    added = true;
  }
  return added;
}

}  // namespace

RulesCheck::RulesCheck(const Ruleset& ruleset, const Log& log, const host::GameDice& dice)
    : log_(log),
      dice_(dice),
      timeline_(ruleset, [this](EntryNumber first, EntryNumber last, const auto& visit) {
        log_.journal()(first, std::min(last, taken_), visit);
      }) {}

void RulesCheck::add(const Entry& entry, std::string_view line) {
  line_ = line;
  GamePointer after;
  try {
    if (!mismatch_) after = decide(entry);
  } catch (const std::exception& error) {
    mismatch_ = {entry.number, shorten(error.what(), 300)};
  }
  // A long tail keeps few of its games.
  if (!after) after = take_on_trust(entry);
  taken_ = entry.number;
  timeline_.extend(entry, "", std::move(after));
  has_ended_before_ = has_ended_before_ || game().phase() == Phase::ended;
}

void RulesCheck::finish() {
  if (mismatch_ || tail_.empty()) return;
  mismatch_ = {taken_, "the log is cut short: a void has not decided all the later commands again"};
}

RulesCheck::GamePointer RulesCheck::decide(const Entry& entry) {
  if (!tail_.empty()) return compare_with_tail(entry);
  host::Stepper stepper(timeline_.game(), timeline_.time());
  const auto origin_of = [this](const Ref& ref) { return timeline_.origin_of(ref); };
  if (auto timer = stepper.advance(entry.time, dice_, origin_of)) {
    demand(entry.is<host::TimerEntry>(), "a timer was due before it, and is missing");
    return compare(std::move(*timer), entry);
  }
  demand(!entry.is<host::TimerEntry>(), "no timer was due then");
  if (entry.is<CommandEntry>()) return decide_command(entry, stepper);
  if (entry.is<VoidEntry>()) return decide_void(entry);
  if (const auto* note = entry.as<host::NoteEntry>(); note != nullptr && note->command.verb == "lend") {
    const Json& loan = note->command.fields;
    if (!loan.at("to").is_null()) loans_.emplace(loan.at("hero").get<SeatId>(), loan.at("to").get<SeatId>());
  }
  return timeline_.game();
}

bool RulesCheck::may_act_for(const SentCommand& sent) const {
  const SeatId& hero = sent.command.seat;
  // A marshal's only command for no hero is the pause that comes with a stop.
  if (host::is_marshal(sent.by))
    return hero.empty() ? sent.command.verb == "pause" : sent.command.verb != "join";
  if (sent.command.by_referee || (!sent.by.empty() && sent.by == hero)) return true;
  // Nothing is logged after the end, so a game that was reopened may hold any loan between teammates.
  const bool are_teammates =
      log_.labels.players.contains(sent.by) && game().side_of(sent.by) == game().side_of(hero);
  return loans_.contains({hero, sent.by}) || (has_ended_before_ && are_teammates);
}

RulesCheck::GamePointer RulesCheck::decide_command(const Entry& entry, host::Stepper& stepper) {
  const auto& logged = std::get<CommandEntry>(entry.body);
  // The origin is part of each die's key, so a false one would pick other dice.
  demand(logged.origin == entry.number, "it claims to be decided again, but no void calls for that");
  demand(timeline_.origin_of(logged.ref) == 0, "its `ref` is that of an earlier command");
  demand(logged.id.empty() || !timeline_.has_accepted(logged.by, logged.id), "its `id` was accepted before");
  demand(may_act_for(logged), "its sender may not act for that hero");
  auto step = stepper.decide(logged, dice_);
  if (!step) throw BadInput("the rules refuse it: " + step.refusal().message);
  return compare(std::move(*step), entry);
}

RulesCheck::GamePointer RulesCheck::decide_void(const Entry& entry) {
  const auto& voiding = std::get<VoidEntry>(entry.body);
  demand(voiding.command.by_referee, "only the referee can take something back");
  if (host::is_marshal(voiding.by)) {
    const auto* target = std::get_if<EntryNumber>(&voiding.target);
    demand(target != nullptr && timeline_.marshal_acts().is_in_last_of(voiding.by, *target),
           "a marshal can only void their last act");
  }
  const std::optional<GameTime>& asked = voiding.effect.asked;
  demand(!asked || (*asked >= GameTime() && *asked < entry.time), "its `asked_ms` is not before its time");
  host::Progress unseen;
  host::VoidResult again =
      host::Decider(timeline_, entry, host::Reopen::as_logged, dice_).finish(timeline_, entry, unseen);
  host::Stepper::Step step{entry, again.kept_game};
  std::get<VoidEntry>(step.entry.body).effect = again.outcome.effect;
  tail_.assign(std::make_move_iterator(again.tail.begin()), std::make_move_iterator(again.tail.end()));
  return compare(std::move(step), entry);
}

RulesCheck::GamePointer RulesCheck::compare_with_tail(const Entry& logged) {
  host::TailEntry decided = std::move(tail_.front());
  tail_.pop_front();
  host::place_line(decided.line, logged.number, logged.prev);
  if (decided.line == line_) return decided.game;
  return compare({host::parse_entry(decided.line), decided.game}, logged);
}

RulesCheck::GamePointer RulesCheck::compare(host::Stepper::Step step, const Entry& logged) const {
  step.entry.number = logged.number;
  step.entry.prev = logged.prev;
  if (host::entry_line(step.entry) == line_) return step.game;
  const Json decided = host::entry_json(step.entry);
  Json stored = parse_json(line_);
  const bool lacked_rules = add_later_house_rules(stored, decided);
  if (stored != decided) throw BadInput(first_difference(stored, decided, ""));
  demand(!lacked_rules || take_on_trust(logged)->house_rules() == step.game->house_rules(),
         "it lacks a house rule that its command sets");
  return step.game;
}

RulesCheck::GamePointer RulesCheck::take_on_trust(const Entry& entry) const {
  if (const auto* voiding = entry.as<VoidEntry>()) {
    demand(timeline_.is_in_force(voiding->effect.keep), "it keeps an entry that is not in force");
    return timeline_.game_after(voiding->effect.keep);
  }
  if (!entry.is<Decision>()) return timeline_.game();
  std::unique_ptr<Game> next = game().clone();
  entry.fold_into(*next);
  next->check_invariants();
  return next;
}

}  // namespace heraldo::replay
