#include "app/bots/house_bots.hpp"

#include "app/bots/live_bot.hpp"
#include "app/bots/names.hpp"
#include "app/commands.hpp"
#include "app/log.hpp"
#include "core/lists.hpp"
#include "host/seating.hpp"

namespace heraldo::app {
namespace {

constexpr std::chrono::milliseconds between_rounds{100};
constexpr std::chrono::milliseconds between_idle_rounds{1000};

std::string unused_bot_name(const host::Desk& desk) {
  for (std::size_t index = 0;; ++index) {
    std::string name = bot_name(index);
    if (count_where(desk.seats, [&](const host::Seat& seat) { return seat.name == name; }) == 0) return name;
  }
}

class HouseBots : public std::enable_shared_from_this<HouseBots> {
 public:
  explicit HouseBots(Services& services) : services_(services) {}

  // Only the bots met on this round are carried over to the next, which lets go of all the others.
  void make_round() {
    Players last_round = std::exchange(players_, {});
    for (const auto& [game, table] : services_.host.shelf().open_tables()) {
      if (table->game().phase() == Phase::ended) continue;
      for (const host::Seat& seat : table->desk().seats) {
        if (!seat.bot || table->game().has_left(seat.id)) continue;
        const Place place{game, seat.id};
        players_.insert(last_round.extract(place));
        attend(table, seat.id, players_[place]);
      }
    }
    services_.loop.after(players_.empty() ? between_idle_rounds : between_rounds,
                         [self = shared_from_this()] { self->make_round(); });
  }

 private:
  struct Player {
    std::optional<LiveBot> bot;
    host::Date rests_until = 0;
    std::shared_ptr<bool> needs_vouching = std::make_shared<bool>(false);
  };
  using Place = std::pair<std::string, SeatId>;
  using Players = std::map<Place, Player>;

  // A fault in one bot must not stop the server, nor fill its log.
  void attend(const std::shared_ptr<host::Table>& table, const SeatId& seat, Player& player) {
    constexpr host::Date rest_after_a_fault = 30'000;
    if (services_.host.date() < player.rests_until) return;
    try {
      play(table, seat, player);
    } catch (const std::exception& error) {
      log_warning("A fault in a bot of game " + table->card().id + ": " + error.what());
      player = {.rests_until = services_.host.date() + rest_after_a_fault};
    }
  }

  void play(const std::shared_ptr<host::Table>& table, const SeatId& seat, Player& player) {
    if (!player.bot) player.bot.emplace(table->ruleset(), seat, std::hash<SeatId>{}(seat));
    const GameTime now = table->now();
    if (!player.bot->is_due(table->game().phase(), now)) return;

    auto move = player.bot->act(table->scene().view(Viewer::seat(seat), now), now);
    if (move) send(table, seat, player, protocol::read_command(std::move(*move)));
  }

  // A bot cannot scan a prop. In a game that asks for codes the server sends its commands, as a referee
  // would.
  void send(const std::shared_ptr<host::Table>& table, const SeatId& seat, const Player& player,
            protocol::Command command) {
    host::Bearer sender{seat, table->card().row};
    if (*player.needs_vouching) {
      sender = {std::string(host::the_server)};
      command.as = seat;
    }
    send_command(services_, table, sender, std::move(command),
                 [needs_vouching = player.needs_vouching](const Answer& answer) {
                   if (answer.refusal.code == "needs_code") *needs_vouching = true;
                 });
  }

  Services& services_;
  Players players_;
};

}  // namespace

host::Job seat_bots(std::shared_ptr<host::Table> table, std::string by, int count,
                    std::function<void(const host::Verdict&)> done) {
  auto work = [by = std::move(by), count](host::Draft& draft) -> std::optional<Refusal> {
    for (int seated = 0; seated < count; ++seated) {
      const auto seat = host::add_seat(draft, unused_bot_name(draft.desk()), {.by = by});
      if (!seat) return seat.refusal();
      draft.edit_desk().find_seat(*seat)->bot = true;
    }
    return std::nullopt;
  };
  return {std::move(table), std::move(work), std::move(done)};
}

void start_house_bots(Services& services) {
  std::make_shared<HouseBots>(services)->make_round();
}

}  // namespace heraldo::app
