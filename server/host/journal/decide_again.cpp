#include "host/journal/decide_again.hpp"

#include <algorithm>

#include "core/lists.hpp"
#include "host/journal/entry_json.hpp"

namespace heraldo::host {
namespace {

constexpr std::size_t commands_in_a_page = 256;
constexpr std::size_t steps_between_games = 256;

CommandHistory history_with(const Timeline& timeline, const Entry& voiding) {
  CommandHistory history = timeline.history();
  history.add(voiding);
  return history;
}

// The last command in force that stands as it is: the timers after it are fired again.
const Timeline::EntryInForce& last_untouched(const Timeline& timeline, const CommandHistory& with_void) {
  EntryNumber first_touched = timeline.last() + 1;
  const auto before = timeline.history().survivors();
  const auto after = with_void.survivors();
  const auto [was, is] = std::ranges::mismatch(before, after);
  if (was != before.end()) first_touched = was->origin;
  if (is != after.end()) first_touched = std::min(first_touched, is->origin);

  const auto touch_those_not_in = [&](const auto& reopenings, const auto& others) {
    for (const CommandHistory::Reopening& reopening : reopenings) {
      if (!contains(others, reopening)) first_touched = std::min(first_touched, reopening.earliest);
    }
  };
  touch_those_not_in(timeline.history().reopenings(), with_void.reopenings());
  touch_those_not_in(with_void.reopenings(), timeline.history().reopenings());

  const auto& in_force = timeline.in_force();
  const auto found = std::find_if(
      in_force.rbegin(), in_force.rend(),
      [&](const Timeline::EntryInForce& entry) { return entry.is_command && entry.origin < first_touched; });
  if (found == in_force.rend()) throw std::logic_error("the creation of a game cannot be taken back");
  return *found;
}

}  // namespace

Decider::Decider(const Timeline& timeline, const Entry& voiding, Reopen reopen, const GameDice& dice)
    : Decider(timeline, history_with(timeline, voiding), voiding, reopen, dice) {}

Decider::Decider(const Timeline& timeline, const CommandHistory& with_void, const Entry& voiding,
                 Reopen reopen, const GameDice& dice)
    : timeline_(&timeline),
      dice_(dice),
      asked_(voiding.time),
      kept_(last_untouched(timeline, with_void)),
      kept_game_(timeline.game_after(kept_.number)),
      stepper_(kept_game_, kept_.time),
      reopenings_(with_void.reopenings()) {
  const auto& logged = std::get<VoidEntry>(voiding.body);
  outcome_.effect = {.keep = kept_.number, .reopened = logged.effect.reopened, .asked = logged.effect.asked};
  std::erase_if(reopenings_, [&](const auto& reopening) { return reopening.number < kept_.origin; });
  if (reopen == Reopen::as_found && logged.rewinds_to() == nullptr) fates_.emplace(*kept_game_);
}

bool Decider::fits(const Timeline& timeline, const Entry& voiding) const {
  return voiding.time >= asked_ &&
         last_untouched(timeline, history_with(timeline, voiding)).number == kept_.number;
}

void Decider::catch_up(const Timeline& timeline, const Entry& voiding, Progress& progress) {
  timeline_ = &timeline;
  std::vector<EntryNumber> to_follow;
  for (const Timeline::EntryInForce& entry : timeline.in_force_after(std::max(last_met_, kept_.number))) {
    if (entry.is_command) in_force_.emplace_hint(in_force_.end(), entry.origin, entry.number);
    if (fates_) to_follow.push_back(entry.number);
  }
  std::vector<CommandHistory::Command> commands = history_with(timeline, voiding).survivors();
  std::erase_if(commands,
                [&](const auto& command) { return command.origin <= std::max(last_met_, kept_.origin); });
  last_met_ = timeline.last();

  progress.expect(to_follow.size() + commands.size());
  timeline.read_each(to_follow, [&](const Entry& entry) {
    if (fates_) fates_->follow(entry);
    progress.step();
  });
  for (std::size_t first = 0; first < commands.size(); first += commands_in_a_page) {
    decide_page(Commands(commands).subspan(first, std::min(commands_in_a_page, commands.size() - first)),
                progress);
  }
}

VoidResult Decider::finish(const Timeline& timeline, const Entry& voiding, Progress& progress) && {
  catch_up(timeline, voiding, progress);
  VoidEffect& effect = outcome_.effect;
  for (const auto& [origin, number] : in_force_) effect.voided.push_back(origin);

  commands_remain_ = false;
  reach_reopenings_before(voiding.number + 1);
  const GameTime* rewinds_to = std::get<VoidEntry>(voiding.body).rewinds_to();
  pass_time(rewinds_to != nullptr ? *rewinds_to : voiding.time);
  if (fates_) {
    for (const OpenQuestion& question : open_questions()) {
      const bool goes_on = fates_->of(question.id) == Fate::open && !contains(effect.reopened, question.id);
      if (!goes_on) reopen(question, stepper_.now(), stepper_.now());
    }
    if (!effect.reopened.empty() && asked_ != voiding.time) effect.asked = asked_;
  }
  return {std::move(outcome_), kept_game_, std::move(tail_), stepper_};
}

// A command in force is read where it stands, so that the tails of earlier voids are never gone through.
void Decider::decide_page(Commands page, Progress& progress) {
  std::vector<EntryNumber> numbers;
  for (const CommandHistory::Command& command : page) {
    const auto standing = in_force_.find(command.origin);
    numbers.push_back(standing != in_force_.end() ? standing->second : command.origin);
  }
  std::ranges::sort(numbers);
  std::map<EntryNumber, CommandEntry> logged;
  timeline_->read_each(numbers, [&](Entry entry) {
    auto& command = std::get<CommandEntry>(entry.body);
    const EntryNumber origin = command.origin;
    logged.emplace(origin, std::move(command));
  });

  for (const CommandHistory::Command& command : page) {
    reach_reopenings_before(command.origin);
    pass_time(command.time);
    decide(logged.at(command.origin));
    progress.step();
  }
}

void Decider::decide(const CommandEntry& logged) {
  const auto standing = in_force_.extract(logged.origin);
  const bool was_in_force = !standing.empty();
  auto step = stepper_.decide(logged, dice_);
  if (!step) {
    if (!was_in_force) return;
    outcome_.effect.dropped.push_back(logged.origin);
    outcome_.refusals[logged.origin] = step.refusal();
    outcome_.seats.merge(seats_in(*stepper_.game(), logged));
    return;
  }
  const auto& decided = std::get<CommandEntry>(step->entry.body);
  if (!was_in_force) {
    outcome_.effect.restored.push_back(logged.origin);
    outcome_.seats.merge(seats_in(*stepper_.game(), decided));
  } else if (decided.events != logged.events) {
    outcome_.altered[logged.origin] = standing.mapped();
  }
  add(std::move(*step));
}

bool Decider::add(std::optional<Stepper::Step> step) {
  if (!step) return false;
  if (tail_.size() % steps_between_games != 0) tail_.back().game.reset();
  // With room for any number and link, and no more.
  Entry& entry = step->entry;
  entry.number = INT32_MAX;
  entry.prev = chain_start;
  tail_.push_back(
      {entry_line(entry), entry.as<Decision>()->origin, entry.time, entry.is<CommandEntry>(), step->game});
  tail_.back().line.shrink_to_fit();
  return true;
}

std::vector<OpenQuestion> Decider::open_questions() const {
  const Game& game = *stepper_.game();
  return game.phase() != Phase::ended ? game.open_questions() : std::vector<OpenQuestion>();
}

Stepper::OriginOf Decider::origins() const {
  return [this](const Ref& ref) { return timeline_->origin_of(ref); };
}

bool Decider::prolong(const OpenQuestion& question, GameTime from, GameTime at) {
  return add(stepper_.prolong(question, from, at, dice_, origins()));
}

bool Decider::reopen(const OpenQuestion& question, GameTime from, GameTime at) {
  if (!prolong(question, from, at)) return false;
  if (!contains(outcome_.effect.reopened, question.id)) outcome_.effect.reopened.push_back(question.id);
  return true;
}

// Whether a question whose time is up waits for a void instead of taking its default.
bool Decider::spare(const OpenQuestion& question) {
  const GameTime due = question.deadline.time;
  for (const CommandHistory::Reopening& reopening : reopenings_) {
    if (contains(reopening.questions, question.id) && prolong(question, reopening.asked, due)) return true;
  }
  if (!fates_) return false;
  // One that nobody was ever asked takes its default, or all that its heroes did afterwards would fall.
  const auto fate = fates_->of(question.id);
  const bool is_reopened = fate == Fate::answered || (fate != Fate::timed_out && !commands_remain_);
  return is_reopened && reopen(question, asked_, due);
}

void Decider::pass_time(GameTime until) {
  until = std::max(until, stepper_.now());
  while (true) {
    const auto due = stepper_.game()->next_deadline();
    const auto is_spared = [&](const OpenQuestion& question) {
      return question.deadline == due && spare(question);
    };
    const bool is_due = stepper_.game()->phase() == Phase::running && due && due->time <= until;
    if (is_due && std::ranges::any_of(open_questions(), is_spared)) continue;
    if (!add(stepper_.advance(until, dice_, origins()))) return;
  }
}

void Decider::reach_reopenings_before(EntryNumber number) {
  while (!reopenings_.empty() && reopenings_.front().number < number) {
    pass_time(reopenings_.front().time);
    for (const OpenQuestion& question : open_questions()) {
      if (contains(reopenings_.front().questions, question.id))
        prolong(question, stepper_.now(), stepper_.now());
    }
    reopenings_.erase(reopenings_.begin());
  }
}

std::set<SeatId> seats_in(const Game& game, const CommandEntry& entry) {
  std::set<SeatId> seats;
  if (!entry.command.seat.empty()) seats.insert(entry.command.seat);
  for (const Json& event : entry.events) {
    for (SeatId& seat : game.seats_in(event)) seats.insert(std::move(seat));
  }
  return seats;
}

}  // namespace heraldo::host
