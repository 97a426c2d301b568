#include "app/services/server_bots.hpp"

#include "app/services/bot_names.hpp"
#include "app/services/live_bot.hpp"
#include "app/services/logging.hpp"
#include "app/services/play.hpp"
#include "core/lists.hpp"
#include "host/records/seating.hpp"

namespace heraldo::app {
namespace {

constexpr std::chrono::milliseconds time_slice{2};
constexpr std::chrono::milliseconds between_slices{1};
constexpr std::chrono::milliseconds between_rounds{100};
constexpr std::chrono::milliseconds between_idle_rounds{1000};

std::string unused_bot_name(const host::PrivateRecords& records) {
  for (std::size_t index = 0;; ++index) {
    std::string name = bot_name(index);
    if (count_where(records.seats, [&](const host::Seat& seat) { return seat.name == name; }) == 0)
      return name;
  }
}

bool is_played_by_a_bot(const host::LiveGame& live, const SeatId& id) {
  const host::Seat* seat = live.records().find_seat(id);
  return seat != nullptr && seat->bot && !live.game().has_left(id);
}

class ServerBots : public std::enable_shared_from_this<ServerBots> {
 public:
  explicit ServerBots(Services& services) : services_(services) {}

  // Only the bots met on this round are carried over to the next, which lets go of all the others.
  void begin_round() {
    Players last_round = std::exchange(players_, {});
    for (const auto& [game, live] : services_.host.games().all()) {
      if (live->game().phase() == Phase::ended || live->related().successor) continue;
      for (const host::Seat& seat : live->records().seats) {
        if (!seat.bot) continue;
        const Place place{game, seat.id};
        players_.insert(last_round.extract(place));
        players_.try_emplace(place);
      }
    }
    next_ = players_.begin();
    run_slice();
  }

 private:
  struct Player {
    std::optional<LiveBot> bot;
    host::Date rests_until = 0;
  };
  using Place = std::pair<std::string, SeatId>;
  using Players = std::map<Place, Player>;

  // Bots think on the game thread, so people's commands get a turn between slices.
  void run_slice() {
    using Clock = std::chrono::steady_clock;
    for (const auto ends = Clock::now() + time_slice; next_ != players_.end() && Clock::now() < ends;
         ++next_) {
      const auto& [game, seat] = next_->first;
      const auto live = services_.host.games().find_open(game);
      if (live && is_played_by_a_bot(*live, seat)) attend(live, seat, next_->second);
    }
    if (next_ != players_.end()) {
      return services_.loop.after(between_slices, [self = shared_from_this()] { self->run_slice(); });
    }
    services_.loop.after(players_.empty() ? between_idle_rounds : between_rounds,
                         [self = shared_from_this()] { self->begin_round(); });
  }

  // A fault in one bot must not stop the server, nor fill its log.
  void attend(const std::shared_ptr<host::LiveGame>& live, const SeatId& seat, Player& player) {
    constexpr host::Date rest_after_a_fault = 30'000;
    if (services_.host.date() < player.rests_until) return;
    try {
      play(live, seat, player);
    } catch (const std::exception& error) {
      log_warning("A fault in a bot of game " + live->info().id + ": " + error.what());
      player = {.rests_until = services_.host.date() + rest_after_a_fault};
    }
  }

  void play(const std::shared_ptr<host::LiveGame>& live, const SeatId& seat, Player& player) {
    if (!player.bot) player.bot.emplace(live->ruleset(), seat, std::hash<SeatId>{}(seat));
    const GameTime now = live->now();
    if (!player.bot->is_due(live->game().phase(), now)) return;

    auto move = player.bot->act(live->snapshot().view(Viewer::seat(seat), now), now);
    if (move) send(live, seat, protocol::read_command(std::move(*move)));
  }

  // A bot cannot scan a prop or a badge. In a game that asks for codes the server sends its commands, as a
  // referee would.
  void send(const std::shared_ptr<host::LiveGame>& live, const SeatId& seat, protocol::Command command) {
    host::Bearer sender{seat, live->info().row};
    if (live->game().asks_for_codes()) {
      sender = {std::string(host::the_server)};
      command.as = seat;
    }
    send_command(services_, live, sender, std::move(command), [](const host::JobResult& /*result*/) {});
  }

  Services& services_;
  Players players_;
  Players::iterator next_;
};

}  // namespace

host::Job seat_bots(std::shared_ptr<host::LiveGame> live, std::string by, int count,
                    std::function<void(const host::JobResult&)> done) {
  auto work = [by = std::move(by), count](host::PendingChanges& pending) -> std::optional<Refusal> {
    for (int seated = 0; seated < count; ++seated) {
      const auto seat = host::add_seat(pending, unused_bot_name(pending.records()), {.by = by});
      if (!seat) return seat.refusal();
      host::Seat& added = *pending.edit_records().find_seat(*seat);
      added.bot = true;
      added.person = false;
    }
    return std::nullopt;
  };
  return {std::move(live), std::move(work), std::move(done)};
}

void start_server_bots(Services& services) {
  std::make_shared<ServerBots>(services)->begin_round();
}

}  // namespace heraldo::app
