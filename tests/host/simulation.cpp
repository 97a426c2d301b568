#include "tests/host/simulation.hpp"

#include <array>

#include "core/lists.hpp"
#include "tests/host/host_samples.hpp"
#include "tests/host/transcript.hpp"

namespace heraldo::host {

using namespace std::chrono_literals;

Simulation::Simulation(const Driver& driver, std::uint64_t seed, Counts& counts)
    : driver_(driver),
      random_(seed),
      depths_(seed),
      counts_(counts),
      harness_(driver.ruleset(), driver.house_rules(random_), ~seed) {
  phones_.emplace_back(Viewer::referee()).connect(harness_);
  phones_.emplace_back(Viewer::everyone());
  phones_.emplace_back(Viewer::marshal(marta)).connect(harness_);
}

void Simulation::open() {
  for (int count = random_.between(2, 5); count > 0; --count) admit_player();
  // Much can go wrong in a lobby, too.
  for (int count = random_.between(-4, 4); count > 0; --count) referee_acts();
  reach(Phase::running);
  if (random_.chance(0.7)) back_up_or_restore();
}

void Simulation::step() {
  (this->*choose_act())();
  check();
}

void Simulation::tour(Phase phase) {
  const SampleCommands all = sample_commands(some_player());
  for (std::size_t index = 0; index < all.players.size() + all.referees.size(); ++index) {
    for (const Sender sender : {Sender::player, Sender::assistant, Sender::referee}) {
      reach(phase);
      send_verb(index, sender);
    }
  }
}

void Simulation::close() {
  if (!disk_is_sound_) mend_disk();
  check_state_and_journal(harness_, senders_.model);
  check_against_reference(harness_, senders_.model, now());
  senders_.model.check_nothing_rewritten(harness_);
  check_seats_in_events(harness_, senders_.model);
  check_log(harness_);
  for (const Phone& phone : phones_) counts_["phones with deep patches"] += phone.longest_path() > 2 ? 1 : 0;
  counts_["entries"] += std::ssize(senders_.model.entries());
}

std::vector<SeatId> Simulation::players() const {
  std::vector<SeatId> ids;
  for (const Seat& seat : records().seats) {
    if (!harness_.live_game().game().has_left(seat.id)) ids.push_back(seat.id);
  }
  return ids;
}

// A game with nobody left in it gets somebody, since every command needs a hero to be about.
SeatId Simulation::some_player() {
  if (players().empty()) {
    if (!disk_is_sound_) mend_disk();
    deliver(from_referee({{"do", "all_clear"}}));
    start_afresh();
    admit_player();
  }
  return random_.pick(players());
}

Simulation::Act Simulation::choose_act() {
  if (!disk_is_sound_ && random_.chance(0.3)) return &Simulation::mend_disk;
  if (phase() == Phase::ended && random_.chance(0.8)) {
    return random_.chance(0.5) ? &Simulation::void_something : &Simulation::referee_acts;
  }
  if (phase() != Phase::running && random_.chance(0.6)) return &Simulation::carry_on;
  static constexpr auto acts = std::to_array<std::pair<int, Act>>({{38, &Simulation::play},
                                                                   {14, &Simulation::wait},
                                                                   {12, &Simulation::void_something},
                                                                   {9, &Simulation::referee_acts},
                                                                   {8, &Simulation::try_any_verb},
                                                                   {5, &Simulation::break_disk},
                                                                   {4, &Simulation::restart},
                                                                   {3, &Simulation::back_up_or_restore},
                                                                   {2, &Simulation::toggle_phone},
                                                                   {2, &Simulation::suspend},
                                                                   {2, &Simulation::admit_player},
                                                                   {1, &Simulation::start_afresh}});
  int percent = random_.between(1, 100);
  return std::ranges::find_if(acts, [&](const auto& act) { return (percent -= act.first) <= 0; })->second;
}

void Simulation::check() {
  hand_out_phones();
  check_state_and_journal(harness_, senders_.model);
  check_phones(harness_, driver_, phones_);
}

void Simulation::hand_out_phones() {
  phones_.remove_if([&](const Phone& phone) {
    return phone.viewer().kind == Viewer::Kind::seat && records().find_seat(phone.viewer().id) == nullptr;
  });
  for (const Seat& seat : records().seats) {
    const auto is_theirs = [&](const Phone& phone) { return phone.viewer().id == seat.id; };
    if (std::ranges::none_of(phones_, is_theirs))
      phones_.emplace_back(Viewer::seat(seat.id)).connect(harness_);
  }
  phones_.front().connect(harness_);
  for (Phone& phone : phones_) {
    if (depths_.chance(0.2)) phone.set_patch_depth(depths_.pick(std::array{2, 3, 4, 8}));
  }
}

void Simulation::begin_game() {
  if (players().size() < 2) admit_player();
  for (Json& command : driver_.opening(players(), random_)) post(from_referee(std::move(command)));
  harness_.pump();
}

// By whatever a referee would do, on a sound disk.
void Simulation::reach(Phase wanted) {
  for (int tries = 0; phase() != wanted || players().empty(); ++tries) {
    require(tries < 20, "the referee cannot bring the game to a phase");
    if (records().general.emergency) deliver(from_referee({{"do", "all_clear"}}));
    const bool is_stuck = phase() == Phase::ended || players().empty() || tries % 5 == 4;
    if (wanted == Phase::lobby || is_stuck) {
      start_afresh();
      if (players().empty()) admit_player();
    } else if (phase() == Phase::lobby) {
      begin_game();
    } else {
      const char* to_go_on = wanted == Phase::running ? "resume" : "pause";
      deliver(from_referee({{"do", wanted == Phase::ended ? "end" : to_go_on}}));
    }
    check();
  }
}

Simulation::Request Simulation::write(std::string by, Json command) {
  // Senders count for themselves, so their ids collide.
  command["id"] = std::to_string(++ids_used_[by]);
  return {std::move(by), std::move(command)};
}

Simulation::Request Simulation::from_referee(Json command) {
  return write(std::string(the_referee), std::move(command));
}

Simulation::Request Simulation::from_a_player() {
  SeatId seat = some_player();
  for (const SeatId& other : players()) {
    if (driver_.awaits(phones_.front().view(), other) && random_.chance(0.7)) seat = other;
  }
  Phone& phone = *std::ranges::find(phones_, seat, [](const Phone& each) { return each.viewer().id; });
  if (random_.chance(0.5)) phone.connect(harness_);
  Json command = driver_.move(phone.view(), seat, random_);
  if (random_.chance(0.2)) command["expires_ms"] = now() + 1s;
  const auto& borrower = records().find_seat(seat)->lent_to;
  if (!borrower && random_.chance(0.8)) return write(seat, std::move(command));
  command["as"] = seat;
  return write(borrower.value_or(random_.chance(0.7) ? marta : std::string(the_referee)), std::move(command));
}

void Simulation::post(const Request& request) {
  senders_.sent.push_back(request);
  harness_.submit(request.by, request.command,
                  [this, request](const JobResult& result) { hear(request, result); });
}

void Simulation::deliver(const Request& request) {
  post(request);
  harness_.pump();
  check();
}

void Simulation::hear(const Request& request, const JobResult& result) {
  const bool is_a_repeat = senders_.model.was_acknowledged(request.by, request.command);
  const auto verb = request.command.at("do").get<std::string>();
  transcribe("reply", {request.command, result.refusal.code, result.refusal.message, result.refusal.details});
  const bool is_delivered = result.refusal.details.contains("delivered");
  if (result.kind == JobResult::Kind::saved) {
    senders_.model.note_ack(harness_, request.by, request.command);
    ++counts_[is_a_repeat ? "repeats" : "acks"];
    if (!is_a_repeat) ++counts_["do " + verb];
    if (is_marshal(request.by) && verb == "void") ++counts_["voids by a marshal"];
    if (!is_a_repeat && !is_staff(request.by) && request.command.contains("as")) ++counts_["borrowed acts"];
  } else if (result.kind == JobResult::Kind::refused) {
    require(!is_a_repeat, "a command that had its ack was refused when it came again");
    ++counts_["refusals"];
  } else {
    require(!disk_is_sound_, "a command was not saved on a sound disk");
    ++counts_[is_delivered ? "delivered unsaved" : "failed commits"];
  }
  require(
      verb != "stop_all" || !is_official(request.by) || is_delivered || result.kind == JobResult::Kind::saved,
      "an emergency stop did not get through");
}

// A few commands arrive together: new ones, ones that were held up, and ones that were sent before.
void Simulation::play() {
  std::vector<Request> batch;
  for (int count = random_.between(1, 4); count > 0; --count) {
    (random_.chance(0.85) ? batch : senders_.held_up).push_back(from_a_player());
  }
  if (!senders_.held_up.empty() && random_.chance(0.3)) {
    std::swap(senders_.held_up.back(), senders_.held_up[random_.below(senders_.held_up.size())]);
    batch.push_back(std::move(senders_.held_up.back()));
    senders_.held_up.pop_back();
    ++counts_["late commands"];
  }
  if (random_.chance(0.4) && !senders_.sent.empty()) {
    batch.push_back(random_.pick(batch.empty() || random_.chance(0.6) ? senders_.sent : batch));
  }

  const std::map<const Phone*, int> outsiders = outsiders_to(batch);
  for (const Request& request : batch) post(request);
  harness_.pump();
  for (const auto& [phone, patches] : outsiders) {
    require(phone->patches() == patches, "an outsider got a message for a secret act");
    ++counts_["secret acts"];
  }
}

// The phones that must hear nothing of these commands, with how many patches each has had.
std::map<const Phone*, int> Simulation::outsiders_to(const std::vector<Request>& batch) const {
  std::map<const Phone*, int> outsiders;
  const Game& game = harness_.live_game().game();
  for (const Phone& phone : phones_) {
    const auto is_hidden = [&](const Request& request) {
      return !is_staff(request.by) && driver_.is_secret(request.command) &&
             game.side_of(request.by) != game.side_of(phone.viewer().id);
    };
    if (phone.is_connected() && &phone != &phones_.front() && !is_marshal(phone.viewer().id) &&
        disk_is_sound_ && !batch.empty() && std::ranges::all_of(batch, is_hidden)) {
      outsiders[&phone] = phone.patches();
    }
  }
  return outsiders;
}

Json Simulation::choose_void() {
  if (random_.chance(0.15)) {
    const int back = std::min(random_.between(0, 6000), static_cast<int>(now().count()));
    return {{"do", "rewind"}, {"time_ms", now() - GameTime(back)}};
  }
  const std::vector<Json>& entries = senders_.model.entries();
  const bool of_a_void = random_.chance(0.3);
  int to_skip = random_.between(0, random_.chance(0.9) ? 3 : 40);
  for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
    const bool fits = is_kind(*entry, "void") ? of_a_void : is_kind(*entry, "command") && --to_skip < 0;
    if (fits) return {{"do", "void"}, {"entry", entry->at("entry")}};
  }
  return {{"do", "void"}, {"entry", random_.pick(entries).at("entry")}};
}

// Between its steps time passes, and commands of every kind arrive.
void Simulation::interfere_with_a_void() {
  while (harness_.is_busy()) {
    if (random_.chance(0.5)) harness_.move_clocks(Uptime(random_.between(1, 900)));
    if (random_.chance(0.4)) post(from_a_player());
    if (random_.chance(0.08))
      post(from_referee({{"do", random_.pick(std::array{"stop_all", "all_clear", "pause", "end"})}}));
    if (random_.chance(0.03)) {
      Json another = choose_void();
      another["reason"] = "another slip";
      post(from_referee(std::move(another)));
    }
    if (harness_.live_game().is_journal_closed()) ++counts_["turns with the journal closed"];
    harness_.pump_once();
    harness_.work_once();
  }
}

void Simulation::void_something() {
  Json command = choose_void();
  const auto act = harness_.live_game().timeline().marshal_acts().last_of(marta);
  const bool by_marshal = act && random_.chance(0.4);
  if (by_marshal) command = {{"do", "void"}, {"entry", random_.pick(act->origins)}};
  command["reason"] = "a slip";
  const Phase was = phase();
  const std::size_t first_new = senders_.model.entries().size();
  // Play goes on around the referee.
  if (random_.chance(0.2)) post(from_a_player());
  post(write(by_marshal ? marta : std::string(the_referee), std::move(command)));
  if (random_.chance(0.5)) interfere_with_a_void();
  harness_.pump();
  senders_.model.catch_up(harness_);
  check_against_reference(harness_, senders_.model, settled_time());

  if (was == Phase::ended && phase() != Phase::ended) ++counts_["endings undone"];
  const std::vector<Json>& entries = senders_.model.entries();
  for (std::size_t index = first_new; index < entries.size(); ++index) {
    if (!is_kind(entries[index], "void")) continue;
    counts_["commands dropped"] += std::ssize(entries[index].at("dropped"));
    if (entries[index].contains("reopened")) ++counts_["questions reopened"];
    if (entries[index].contains("asked_ms")) ++counts_["questions reopened by a slow void"];
    const auto target = entries[index].at("command").value("entry", std::size_t{1});
    if (is_kind(entries[target - 1], "void")) ++counts_["voids of voids"];
  }
}

SampleCommands Simulation::sample_commands(const SeatId& seat) {
  SampleCommands all = driver_.sample_commands(phones_.front().view(), seat, random_);
  add_host_samples(all, harness_.live_game(), seat, "Word " + std::to_string(++words_said_), random_);
  return all;
}

// Whoever sends it, allowed or not. The officials send a player's verb with `as`.
void Simulation::send_verb(std::size_t index, Sender sender) {
  const SeatId seat = some_player();
  const SampleCommands all = sample_commands(seat);
  const bool is_a_players = index < all.players.size();
  Json command = is_a_players ? all.players[index] : all.referees.at(index - all.players.size());
  if (is_a_players && sender != Sender::player) command["as"] = seat;

  std::string by =
      sender == Sender::referee ? std::string(the_referee) : std::string(assistant_prefix) + "one";
  std::string role = sender == Sender::referee ? "referee" : "assistant";
  if (sender == Sender::player) {
    // A removed player still has a phone.
    by = random_.chance(0.8) ? seat : random_.pick(records().seats).id;
    role = "player";
  }
  ++counts_[count_name(name_of(phase()), role, command.at("do").get<std::string>())];
  deliver(write(by, std::move(command)));
}

void Simulation::try_any_verb() {
  const SampleCommands all = sample_commands(some_player());
  send_verb(random_.below(all.players.size() + all.referees.size()),
            random_.pick(std::array{Sender::player, Sender::assistant, Sender::referee}));
}

// What referees do most, with more of what goes worst.
void Simulation::referee_acts() {
  const SeatId seat = some_player();
  if (random_.chance(0.3)) return deliver(from_referee(random_.pick(sample_commands(seat).referees)));
  const Game& game = harness_.live_game().game();
  std::vector<SeatId> teammates = players();
  std::erase_if(teammates, [&](const SeatId& other) {
    return other == seat || game.side_of(other) != game.side_of(seat);
  });
  if (!teammates.empty() && random_.chance(phase() == Phase::ended ? 0.8 : 0.3)) {
    return deliver(from_referee({{"do", "lend"}, {"hero", seat}, {"to", random_.pick(teammates)}}));
  }
  if (phase() == Phase::lobby && random_.chance(0.4)) {
    return deliver(from_referee({{"do", "remove"}, {"hero", seat}, {"reason", "went home"}}));
  }
  if (random_.chance(0.4))
    return deliver(from_referee({{"do", random_.pick(std::array{"pause", "pause", "end", "stop_all"})}}));
  deliver(from_referee(driver_.ruling(phones_.front().view(), seat, random_)));
}

void Simulation::carry_on() {
  if (records().general.emergency && random_.chance(0.7)) deliver(from_referee({{"do", "all_clear"}}));
  if (phase() == Phase::lobby) {
    some_player();
    begin_game();
    check();
  } else {
    deliver(from_referee({{"do", "resume"}}));
  }
  if (phase() != Phase::running) return referee_acts();
  play();
}

// A latecomer, or somebody who claims a hero. The referee may be asked first.
void Simulation::admit_player() {
  JoinRequest request{.name = "Player"};
  for (const Seat& seat : records().seats) {
    if (is_open_to_claim(harness_.live_game().game(), seat) && random_.chance(0.5)) request.claim = seat.id;
  }
  if (!request.claim && players().size() >= most_players) return;
  const auto seat = harness_.arrive(request);
  if (seat && !*seat) ++counts_["arrivals kept waiting"];
  check();
}

}  // namespace heraldo::host
