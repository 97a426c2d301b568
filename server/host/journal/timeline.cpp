#include "host/journal/timeline.hpp"

#include <algorithm>
#include <limits>

#include "core/bad_input.hpp"
#include "host/journal/entry_json.hpp"
#include "host/records/secrets.hpp"

namespace heraldo::host {
namespace {

constexpr std::size_t checkpoint_interval = 1024;
constexpr EntryNumber page_of_entries = 512;

BadInput fault_in(EntryNumber number, const std::string& fault) {
  return BadInput("entry " + std::to_string(number) + ": " + fault);
}

}  // namespace

Timeline::Timeline(const Ruleset& ruleset, JournalReader journal)
    : journal_(std::move(journal)), game_(ruleset.blank_game()) {
  checkpoints_.push_back({0, game_});
  load();
}

void Timeline::load() {
  std::unique_ptr<Game> game = game_->clone();
  // A page at a time, since a void has to read earlier entries again.
  std::vector<std::string> lines;
  do {
    lines.clear();
    journal_(last_ + 1, last_ + page_of_entries, [&](std::string_view line) { lines.emplace_back(line); });
    for (const std::string& line : lines) load_line(line, game);
  } while (std::ssize(lines) == page_of_entries);
  // A row lost at the end of a page would otherwise pass for the end of the journal.
  journal_(last_ + 1, std::numeric_limits<EntryNumber>::max(),
           [&](std::string_view /*line*/) { throw fault_in(last_ + 1, "it is missing"); });
  game_ = std::move(game);
}

void Timeline::load_line(const std::string& line, std::unique_ptr<Game>& game) {
  const EntryNumber number = last_ + 1;
  try {
    const Entry entry = parse_entry(line);
    if (entry.number != number || entry.prev != head_)
      throw BadInput("it does not follow from the one before");
    index(entry, sha256_hex(line));
    marshal_acts_.add(entry, *game);
    if (const auto* voiding = entry.as<VoidEntry>()) game = game_after(voiding->effect.keep);
    entry.fold_into(*game);
  } catch (const std::exception& error) {
    throw fault_in(number, error.what());
  }
  if (is_due_a_checkpoint()) checkpoints_.push_back({in_force_.size(), game->clone()});
}

Timeline Timeline::reading_from(JournalReader journal) const {
  Timeline copy = *this;
  copy.journal_ = std::move(journal);
  return copy;
}

void Timeline::extend(const Entry& entry, std::string hash, std::shared_ptr<const Game> game,
                      const Tail& tail) {
  index(entry, std::move(hash));
  marshal_acts_.add(entry, *game_);
  take_game(std::move(game));
  for (const TailEntry& again : tail) {
    in_force_.push_back({++last_, again.origin, again.time, again.is_command});
    take_game(again.game);
  }
}

void Timeline::take_game(std::shared_ptr<const Game> game) {
  if (!game) return;
  game_ = std::move(game);
  if (is_due_a_checkpoint()) checkpoints_.push_back({in_force_.size(), game_});
}

void Timeline::index(const Entry& entry, std::string hash) {
  last_ = entry.number;
  head_ = std::move(hash);
  history_.add(entry);
  ids_->add(entry);
  if (const auto* decision = entry.as<Decision>()) {
    in_force_.push_back({entry.number, decision->origin, entry.time, entry.is<CommandEntry>()});
  } else if (const auto* voiding = entry.as<VoidEntry>()) {
    in_force_.resize(count_in_force_until(voiding->effect.keep));
    while (checkpoints_.back().in_force > in_force_.size()) checkpoints_.pop_back();
  } else if (const auto* reveal = entry.as<RevealEntry>()) {
    revealed_seed_ = reveal->seed;
  } else if (const auto* seed = entry.as<SeedEntry>()) {
    seed_hash_ = seed->seed_hash;
    seed_entry_ = entry.number;
    revealed_seed_.clear();
  }
}

std::size_t Timeline::count_in_force_until(EntryNumber number) const {
  const auto beyond = std::ranges::upper_bound(in_force_, number, {}, &EntryInForce::number);
  return static_cast<std::size_t>(beyond - in_force_.begin());
}

bool Timeline::is_due_a_checkpoint() const {
  return in_force_.size() >= checkpoints_.back().in_force + checkpoint_interval;
}

bool Timeline::is_in_force(EntryNumber number) const {
  return std::ranges::binary_search(in_force_, number, {}, &EntryInForce::number);
}

std::span<const Timeline::EntryInForce> Timeline::in_force_after(EntryNumber number) const {
  return std::span(in_force_).subspan(count_in_force_until(number));
}

// The commands in force are in the order of their origins, and a timer comes after the command that set it.
bool Timeline::stands(EntryNumber origin) const {
  const auto comes_before_it = [&](const EntryInForce& entry) {
    const EntryInForce* command = &entry;
    while (!command->is_command && command != in_force_.data()) --command;
    return command->origin < origin;
  };
  const auto found = std::partition_point(in_force_.begin(), in_force_.end(), comes_before_it);
  return found != in_force_.end() && found->is_command && found->origin == origin;
}

std::unique_ptr<Game> Timeline::game_after(EntryNumber number) const {
  const std::size_t count = count_in_force_until(number);
  const Checkpoint& checkpoint =
      *std::prev(std::ranges::upper_bound(checkpoints_, count, {}, &Checkpoint::in_force));
  std::unique_ptr<Game> game = checkpoint.game->clone();
  std::vector<EntryNumber> since;
  for (std::size_t index = checkpoint.in_force; index < count; ++index)
    since.push_back(in_force_[index].number);
  read_each(since, [&](const Entry& entry) { entry.fold_into(*game); });
  return game;
}

Entry Timeline::at(EntryNumber number) const {
  Entry found;
  read(number, number, [&](Entry entry) { found = std::move(entry); });
  return found;
}

void Timeline::read(EntryNumber first, EntryNumber last, const std::function<void(Entry)>& visit) const {
  journal_(first, last, [&](std::string_view line) { visit(parse_entry(line)); });
}

// A page at a time, since passing over a line costs far less than asking for one.
void Timeline::read_each(std::span<const EntryNumber> numbers,
                         const std::function<void(Entry)>& visit) const {
  auto wanted = numbers.begin();
  while (wanted != numbers.end()) {
    const auto beyond = std::lower_bound(wanted, numbers.end(), *wanted + page_of_entries);
    EntryNumber number = *wanted;
    journal_(number, *std::prev(beyond), [&](std::string_view line) {
      if (wanted == beyond || number++ != *wanted) return;
      Entry entry = parse_entry(line);
      if (entry.number != *wanted) throw fault_in(*wanted, "it is missing");
      ++wanted;
      visit(std::move(entry));
    });
    if (wanted != beyond) throw fault_in(*wanted, "it is missing");
  }
}

}  // namespace heraldo::host
