#pragma once

#include "tests/host/checks.hpp"
#include "tests/host/simulator.hpp"
#include "tests/host/violation.hpp"

namespace heraldo::host {

// One seed's run. simulation.cpp sends commands, and simulation_faults.cpp has what befalls the server.
class Simulation {
 public:
  Simulation(const Driver& driver, std::uint64_t seed, Counts& counts);

  void open();
  void step();
  // Sends every verb in that phase, from each kind of sender.
  void tour(Phase phase);
  void close();

 private:
  enum class Sender { player, assistant, referee };

  // A command on its way, or one that may come again.
  struct Request {
    std::string by;
    Json command;
  };

  // What the senders know of the game in hand. A restore takes it back with the server.
  struct Senders {
    JournalModel model;
    std::vector<Request> sent;
    std::vector<Request> held_up;
  };

  using Act = void (Simulation::*)();

  Phase phase() const { return harness_.live_game().game().phase(); }
  GameTime now() const { return harness_.live_game().now(); }
  const PrivateRecords& records() const { return harness_.live_game().records(); }
  // Timers wait while nothing can be saved.
  GameTime settled_time() const { return disk_is_sound_ ? now() : harness_.live_game().timeline().time(); }
  // Those who have not been removed.
  std::vector<SeatId> players() const;
  SeatId some_player();

  Act choose_act();
  void check();
  void hand_out_phones();
  void begin_game();
  void reach(Phase wanted);

  Request write(std::string by, Json command);
  Request from_referee(Json command);
  Request from_a_player();
  void post(const Request& request);
  void deliver(const Request& request);
  void hear(const Request& request, const JobResult& result);
  std::map<const Phone*, int> outsiders_to(const std::vector<Request>& batch) const;
  Json choose_void();
  SampleCommands sample_commands(const SeatId& seat);
  void send_verb(std::size_t index, Sender sender);

  void play();
  void interfere_with_a_void();
  void void_something();
  void referee_acts();
  void try_any_verb();
  void carry_on();
  void admit_player();

  void wait();
  void suspend();
  void break_disk();
  void mend_disk();
  void restart();
  void back_up_or_restore();
  void start_afresh();
  void toggle_phone();

  // Besides those that `add_hero` seats.
  static constexpr std::size_t most_players = 6;

  const Driver& driver_;
  Random random_;
  Random depths_;  // apart, so that how the phones listen has no bearing on what is played
  Counts& counts_;
  std::list<Phone> phones_;  // the referee's, the public screen, and one for each seat
  Harness harness_;
  Senders senders_;
  std::optional<Senders> senders_at_backup_;
  std::map<std::string, int> ids_used_;
  int words_said_ = 0;
  bool disk_is_sound_ = true;
};

}  // namespace heraldo::host
