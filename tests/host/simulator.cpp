#include "tests/host/simulator.hpp"

#include <array>

#include "tests/host/auditor.hpp"
#include "tests/host/breach.hpp"

namespace heraldo::host {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_players = 6;
// The host saves its clock, and tries a failed disk again, at least this often.
constexpr Uptime heartbeat_allowance = 2s;

// A command on its way, or one that may come again.
struct Letter {
  std::string by;
  Json command;
};

class Simulation {
 public:
  Simulation(const Playbook& playbook, std::uint64_t seed, Tally& tally)
      : playbook_(playbook),
        random_(seed),
        tally_(tally),
        rig_(playbook.ruleset(), playbook.house_rules(random_), ~seed) {}

  void open() {
    for (int players = random_.between(2, 4); players > 0; --players) admit_player();
    for (Json& command : playbook_.opening(seats_, random_)) post(from_referee(std::move(command)));
    rig_.pump();
    insist(phase() != Phase::lobby, "the opening did not start the game");
    if (phase() == Phase::ended) ++tally_["games over at the start"];
    phones_.emplace_back(Viewer::everyone());
    referees_phone_ = &phones_.emplace_back(Viewer::referee());
    referees_phone_->connect(rig_);
    check_books(rig_, ledger_);
  }

  void step() {
    (this->*choose_act())();
    check_books(rig_, ledger_);
    check_phones(rig_, playbook_, phones_);
  }

  void close() {
    if (!disk_is_sound_) mend_disk();
    check_books(rig_, ledger_);
    check_retelling(rig_, ledger_, now());
    ledger_.check_nothing_rewritten(rig_);
    tally_["entries"] += std::ssize(ledger_.entries());
  }

 private:
  using Act = void (Simulation::*)();

  Phase phase() const { return rig_.table().game().phase(); }
  GameTime now() const { return rig_.table().now(); }
  // Timers wait while nothing can be saved.
  GameTime settled_time() const { return disk_is_sound_ ? now() : rig_.table().timeline().time(); }

  Act choose_act() {
    if (!disk_is_sound_ && random_.chance(0.3)) return &Simulation::mend_disk;
    if (phase() == Phase::ended && random_.chance(0.6)) return &Simulation::amend;
    if (phase() != Phase::running && random_.chance(0.6)) return &Simulation::carry_on;
    static constexpr auto acts = std::to_array<std::pair<int, Act>>({{45, &Simulation::play},
                                                                     {15, &Simulation::wait},
                                                                     {14, &Simulation::amend},
                                                                     {9, &Simulation::officiate},
                                                                     {6, &Simulation::break_disk},
                                                                     {5, &Simulation::restart},
                                                                     {3, &Simulation::toggle_phone},
                                                                     {2, &Simulation::suspend},
                                                                     {1, &Simulation::admit_player}});
    int percent = random_.between(1, 100);
    return std::ranges::find_if(acts, [&](const auto& act) { return (percent -= act.first) <= 0; })->second;
  }

  Letter write(std::string by, Json command) {
    // Senders count for themselves, so their ids collide.
    command["id"] = std::to_string(++letters_written_[by]);
    return {std::move(by), std::move(command)};
  }

  Letter from_referee(Json command) { return write(std::string(the_referee), std::move(command)); }

  Letter from_a_player() {
    SeatId seat = random_.pick(seats_);
    for (const SeatId& other : seats_) {
      if (playbook_.awaits(referees_phone_->view(), other) && random_.chance(0.7)) seat = other;
    }
    Phone& phone = *std::ranges::find(phones_, seat, [](const Phone& each) { return each.viewer().id; });
    if (phone.view().is_null() || random_.chance(0.5)) phone.connect(rig_);
    Json command = playbook_.move(phone.view(), seat, random_);
    if (random_.chance(0.2)) command["expires_ms"] = now() + 1s;
    if (random_.chance(0.9)) return write(seat, std::move(command));
    command["as"] = seat;
    return from_referee(std::move(command));
  }

  void post(const Letter& letter) {
    sent_.push_back(letter);
    rig_.submit(letter.by, letter.command, [this, letter](const Verdict& verdict) { hear(letter, verdict); });
  }

  void hear(const Letter& letter, const Verdict& verdict) {
    const bool is_a_repeat = ledger_.was_acknowledged(letter.by, letter.command);
    if (verdict.kind == Verdict::Kind::saved) {
      ledger_.note_ack(rig_, letter.by, letter.command);
      ++tally_[is_a_repeat ? "repeats" : "acks"];
      if (!is_a_repeat) ++tally_["do " + letter.command.at("do").get<std::string>()];
    } else if (verdict.kind == Verdict::Kind::refused) {
      insist(!is_a_repeat, "a command that had its ack was refused when it came again");
      ++tally_["refusals"];
    } else {
      insist(!disk_is_sound_, "a command was not saved on a sound disk");
      ++tally_["failed commits"];
    }
  }

  // A few commands arrive together: new ones, ones that were held up, and ones that were sent before.
  void play() {
    std::vector<Letter> batch;
    for (int count = random_.between(1, 4); count > 0; --count) {
      (random_.chance(0.85) ? batch : held_up_).push_back(from_a_player());
    }
    if (!held_up_.empty() && random_.chance(0.3)) {
      std::swap(held_up_.back(), held_up_[random_.below(held_up_.size())]);
      batch.push_back(std::move(held_up_.back()));
      held_up_.pop_back();
      ++tally_["late commands"];
    }
    if (random_.chance(0.4)) {
      batch.push_back(random_.pick(batch.empty() || random_.chance(0.6) ? sent_ : batch));
    }

    const std::map<const Phone*, int> outsiders = outsiders_to(batch);
    for (const Letter& letter : batch) post(letter);
    rig_.pump();
    for (const auto& [phone, patches] : outsiders) {
      insist(phone->patches() == patches, "an outsider got a message for a secret act");
      ++tally_["secret acts"];
    }
  }

  // The phones that must hear nothing of these commands, with how many patches each has had.
  std::map<const Phone*, int> outsiders_to(const std::vector<Letter>& batch) const {
    std::map<const Phone*, int> outsiders;
    const Game& game = rig_.table().game();
    for (const Phone& phone : phones_) {
      const auto is_hidden = [&](const Letter& letter) {
        return letter.by != the_referee && playbook_.is_secret(letter.command) &&
               game.side_of(letter.by) != game.side_of(phone.viewer().id);
      };
      if (phone.is_connected() && &phone != referees_phone_ && disk_is_sound_ && !batch.empty() &&
          std::ranges::all_of(batch, is_hidden)) {
        outsiders[&phone] = phone.patches();
      }
    }
    return outsiders;
  }

  Json choose_amendment() {
    if (random_.chance(0.15)) {
      const int back = std::min(random_.between(0, 6000), static_cast<int>(now().count()));
      return {{"do", "rewind"}, {"time_ms", now() - GameTime(back)}};
    }
    const std::vector<Json>& entries = ledger_.entries();
    const bool of_a_void = random_.chance(0.3);
    int to_skip = random_.between(0, random_.chance(0.9) ? 3 : 40);
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
      const bool fits = is_kind(*entry, "void") ? of_a_void : is_kind(*entry, "command") && --to_skip < 0;
      if (fits) return {{"do", "void"}, {"entry", entry->at("entry")}};
    }
    return {{"do", "void"}, {"entry", random_.pick(entries).at("entry")}};
  }

  void amend() {
    Json command = choose_amendment();
    command["reason"] = "a slip";
    const Phase was = phase();
    const std::size_t first_new = ledger_.entries().size();
    // Play goes on around the referee.
    if (random_.chance(0.2)) post(from_a_player());
    post(from_referee(std::move(command)));
    if (random_.chance(0.2)) post(from_a_player());
    rig_.pump();
    ledger_.catch_up(rig_);
    check_retelling(rig_, ledger_, settled_time());

    if (was == Phase::ended && phase() != Phase::ended) ++tally_["endings undone"];
    const std::vector<Json>& entries = ledger_.entries();
    for (std::size_t index = first_new; index < entries.size(); ++index) {
      if (!is_kind(entries[index], "void")) continue;
      tally_["commands dropped"] += std::ssize(entries[index].at("dropped"));
      const auto target = entries[index].at("command").value("entry", std::size_t{1});
      if (is_kind(entries[target - 1], "void")) ++tally_["voids of voids"];
    }
  }

  Json choose_ruling() {
    const SeatId seat = random_.pick(seats_);
    const std::string text = "Word " + std::to_string(sent_.size());
    switch (random_.below(12)) {
      case 0:
      case 1:
        return {{"do", "pause"}};
      case 2:
        return {{"do", random_.chance(0.5) ? "end" : "stop_all"}};
      case 3:
        return {{"do", "announce"}, {"text", text}};
      case 4:
        return {{"do", "rename"}, {"hero", seat}, {"name", text}, {"reason", "a slip"}};
      case 5:
        return {{"do", "lend"}, {"hero", seat}, {"to", random_.pick(seats_)}};
      default:
        return playbook_.ruling(referees_phone_->view(), seat, random_);
    }
  }

  void officiate() {
    post(from_referee(choose_ruling()));
    rig_.pump();
  }

  void carry_on() {
    post(from_referee({{"do", phase() == Phase::lobby ? "start" : "resume"}}));
    rig_.pump();
    if (phase() != Phase::running) return officiate();
    play();
  }

  void wait() {
    const Uptime length(random_.between(1, 4000));
    const GameTime due = now() + length;
    rig_.wait(length);
    if (!disk_is_sound_ || phase() != Phase::running) return;
    insist(now() == due, "the game's clock does not keep time");
    const auto next = rig_.table().game().next_deadline();
    insist(!next || next->time > now(), "a timer is overdue");
  }

  void suspend() {
    const GameTime before = now();
    rig_.set_date(random_.between(0, 2'000'000'000));
    rig_.sleep(std::chrono::seconds(random_.between(5, 3600)));
    insist(now() >= before && now() - before < 1s, "a suspension cost game time");
    ++tally_["suspensions"];
  }

  void break_disk() {
    rig_.set_disk(random_.chance(0.5) ? Rig::Disk::full : Rig::Disk::read_only);
    disk_is_sound_ = false;
    play();
  }

  void mend_disk() {
    rig_.set_disk(Rig::Disk::sound);
    rig_.wait(heartbeat_allowance);
    disk_is_sound_ = true;
    insist(rig_.host().is_healthy(), "the host did not recover by itself");
  }

  void restart() {
    const GameTime before = now();
    const Desk desk = rig_.table().desk();
    for (Phone& phone : phones_) phone.disconnect(rig_);
    if (random_.chance(0.2)) {
      rig_.stop_and_restart();
    } else {
      // This one dies in the queue, and may be sent again.
      post(random_.pick(sent_));
      rig_.crash_and_restart();
    }
    referees_phone_->connect(rig_);
    ++tally_["restarts"];

    insist(now() <= before, "a restart put the clock forward");
    insist(!disk_is_sound_ || before - now() <= heartbeat_allowance, "a restart put the clock back");
    insist(!disk_is_sound_ || phase() != Phase::running, "a game came back running");
    insist(rig_.table().desk().seats == desk.seats && rig_.table().desk().board == desk.board,
           "a restart changed the desk");
    ledger_.catch_up(rig_);
    check_retelling(rig_, ledger_, settled_time());
  }

  void toggle_phone() {
    Phone& phone = *std::next(phones_.begin(), static_cast<std::ptrdiff_t>(random_.below(phones_.size())));
    if (!phone.is_connected()) return phone.connect(rig_);
    if (&phone != referees_phone_) phone.disconnect(rig_);
  }

  void admit_player() {
    if (seats_.size() == most_players) return;
    const auto seat = rig_.join("Player");
    if (!seat) return;
    seats_.push_back(*seat);
    phones_.emplace_back(Viewer::seat(*seat));
  }

  const Playbook& playbook_;
  Random random_;
  Tally& tally_;
  std::list<Phone> phones_;
  Phone* referees_phone_ = nullptr;
  Rig rig_;
  Ledger ledger_;
  std::vector<SeatId> seats_;
  std::map<std::string, int> letters_written_;
  std::vector<Letter> sent_;
  std::vector<Letter> held_up_;
  bool disk_is_sound_ = true;
};

}  // namespace

void simulate(const Playbook& playbook, std::uint64_t seed, int steps, Tally& tally) {
  int step = 0;
  try {
    Simulation simulation(playbook, seed, tally);
    simulation.open();
    for (step = 1; step <= steps; ++step) simulation.step();
    simulation.close();
    tally["steps"] += steps;
  } catch (const std::exception& error) {
    throw Breach(playbook.ruleset().name + ", seed " + std::to_string(seed) + ", step " +
                 std::to_string(step) + ": " + error.what());
  }
}

}  // namespace heraldo::host
