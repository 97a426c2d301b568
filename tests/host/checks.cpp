#include "tests/host/checks.hpp"

#include "replay/replay.hpp"
#include "replay/verify.hpp"
#include "tests/host/reference_game.hpp"
#include "tests/host/transcript.hpp"
#include "tests/host/violation.hpp"
#include "tests/support/held_logs.hpp"

namespace heraldo::host {

void check_state_and_journal(Harness& harness, JournalModel& model) {
  harness.live_game().game().check_invariants();
  model.catch_up(harness);
  model.check_nothing_unacknowledged();
  require(std::ssize(model.entries()) == harness.live_game().timeline().last(),
          "memory and disk have parted");

  const PrivateRecords& records = harness.live_game().records();
  const Game& game = harness.live_game().game();
  require(!records.general.emergency || !harness.live_game().is_running(),
          "the clock runs during an emergency");
  for (const auto& [place, cause] : harness.live_game().subscribers().faults()) {
    throw Violation("a view cannot be written: " + cause);
  }
  for (const Seat& seat : records.seats) {
    if (!seat.lent_to) continue;
    require(!game.has_left(*seat.lent_to) && game.side_of(*seat.lent_to) == game.side_of(seat.id),
            "a hero is lent to one who is no teammate");
  }

  // Announcements leave no entry, and each has a text of its own.
  std::set<std::string> announced;
  for (const Message& message : records.general.announcements) {
    require(announced.insert(message.text).second, "an announcement was made twice");
  }
  // The host only warns of its own faults, and of a violation thrown while it was giving an answer.
  for (const std::string& warning : harness.warnings()) {
    if (warning.find("fault") != std::string::npos) throw Violation(warning);
  }
}

void check_phones(const Harness& harness, const Driver& driver, std::list<Phone>& phones) {
  for (Phone& phone : phones) {
    phone.check_against(harness);
    if (!phone.is_connected() || harness.live_game().game().phase() == Phase::ended) continue;
    require(phone.view().at("game").at("seed").is_null(), "the seed of the dice is in view");
    if (phone.viewer().kind == Viewer::Kind::marshal) continue;
    if (phone.viewer().kind != Viewer::Kind::referee) driver.check_secrets(phone.view(), phone.viewer());
  }
}

void check_seats_in_events(const Harness& harness, const JournalModel& model) {
  const LiveGame& live = harness.live_game();
  for (const Json& entry : model.entries()) {
    for (const Json& event : entry.value("events", Json::array())) {
      std::set<SeatId> mentioned;
      for (const Seat& seat : live.records().seats) {
        if (event.dump().find(Json(seat.id).dump()) != std::string::npos) mentioned.insert(seat.id);
      }
      const std::vector<SeatId> named = live.game().seats_in(event);
      require_same(mentioned, std::set(named.begin(), named.end()), "the game misses whom an event is about");
    }
  }
}

void check_log(Harness& harness) {
  replay::Log log =
      replay::log_of(harness.ruleset().name, {.name = harness.live_game().info().name}, harness.journal());
  for (const Seat& seat : harness.live_game().records().seats)
    log.labels.players[seat.id] = {seat.name, seat.number};
  try {
    replay::verify(replay::read_text(replay::text_of(log)), {&harness.ruleset()});
  } catch (const BadInput& error) {
    throw Violation(std::string("an honest log does not verify: ") + error.what());
  }
  if (transcript == nullptr) return;
  *transcript << replay::text_of(log);
  transcribe("replay", Json::parse(replay::build_replay(log, harness.ruleset()).whole));
}

void check_against_reference(const Harness& harness, const JournalModel& model, GameTime until) {
  const Game& game = harness.live_game().game();
  const auto reference = reference_game(harness.ruleset(), model, until);
  constexpr const char* complaint = "the game is not what the surviving commands give";
  const std::vector<Part> parts = game.parts(nullptr);
  require(reference->phase() == game.phase() && reference->next_deadline() == game.next_deadline() &&
              reference->parts(nullptr).size() == parts.size(),
          complaint);
  for (const Part& part : parts) {
    // What a hero can do follows from the rest, and costs the most to work out.
    if (part.section == "can" || part.section == "pack") continue;
    require_same(reference->render(part, Sight::inside), game.render(part, Sight::inside), complaint);
  }
}

}  // namespace heraldo::host
