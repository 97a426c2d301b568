#include "host/records/seating.hpp"

#include "core/lists.hpp"
#include "host/records/care.hpp"
#include "host/records/secrets.hpp"
#include "protocol/limits.hpp"

namespace heraldo::host {
namespace {

constexpr int most_waiting = 100;

const Seat* seat_already_taken(const PendingChanges& pending, const JoinRequest& request) {
  const std::string join_hash = request.id ? sha256_hex(*request.id) : "";
  return find_where(pending.records().seats, [&](const Seat& seat) {
    const bool same_sender = seat.id == request.already_is || (request.id && seat.join_hash == join_hash);
    const bool same_hero = request.claim ? seat.id == request.claim : seat.name == request.name;
    return same_sender && same_hero && !pending.game().has_left(seat.id);
  });
}

Outcome<SeatId> claim_seat(PendingChanges& pending, const JoinRequest& request) {
  const SeatId& id = request.claim.value();
  const Game& game = pending.game();
  const Seat* seat = pending.records().find_seat(id);
  if (seat == nullptr || game.has_left(id)) return Refusal{"invalid", "This game has no such hero."};
  if (!is_open_to_claim(game, *seat)) {
    return Refusal{"claimed", "Somebody has claimed that hero. Ask the referee for its code."};
  }
  const Seat* own = request.already_is ? pending.records().find_seat(*request.already_is) : nullptr;
  if (own != nullptr && !own->left && game.is_dealt()) {
    return Refusal{"has_hero", "You have a hero in this game. The referee can lend you another."};
  }
  if (!seat->person && !request.name.empty()) pending.edit_records().find_seat(id)->name = request.name;
  return id;
}

Outcome<SeatId> take_seat(PendingChanges& pending, const JoinRequest& request) {
  auto id = request.claim ? claim_seat(pending, request) : add_seat(pending, request.name, {});
  if (id && request.id) pending.edit_records().find_seat(*id)->join_hash = sha256_hex(*request.id);
  return id;
}

// Once the seats have secrets, the referee hears of everyone who takes one, and may want to be asked first.
Outcome<std::optional<SeatId>> arrive(PendingChanges& pending, const JoinRequest& request) {
  PendingChanges seated = pending;
  const auto id = take_seat(seated, request);
  if (!id) return id.refusal();

  const std::string hash = sha256_hex(Json{request.id, request.claim, request.name}.dump());
  std::vector<Arrival> arrivals = pending.records().arrivals;
  Arrival* arrival = find_where(arrivals, [&](const Arrival& each) { return each.join_hash == hash; });
  if (arrival == nullptr) {
    const auto waits = [](const Arrival& each) { return each.state == ArrivalState::waiting; };
    if (count_where(arrivals, waits) >= most_waiting) return Refusal{"too_many", "Too many are waiting."};
    arrivals.push_back({.id = new_id(10),
                        .kind = request.claim ? ArrivalKind::claim : ArrivalKind::latecomer,
                        .name = seated.records().find_seat(*id)->name,
                        .hero = request.claim,
                        .at = pending.date(),
                        .join_hash = hash});
    arrival = &arrivals.back();
  }
  if (arrival->state == ArrivalState::turned_away) return Refusal{"turned_away", "The referee has said no."};

  const bool enters =
      arrival->state == ArrivalState::admitted || !pending.records().general.details.approve_arrivals;
  if (enters) {
    arrival->state = ArrivalState::admitted;
    arrival->hero = *id;
    arrival->join_hash.clear();
    pending = std::move(seated);
  }
  if (arrivals != pending.records().arrivals) pending.edit_records().arrivals = std::move(arrivals);
  return enters ? std::optional(*id) : std::nullopt;
}

// Dice are keyed by heroes' ids, so these follow from the seed too: one seed then gives one game.
SeatId new_seat_id(const PendingChanges& pending) {
  constexpr int letters = 7;
  SeatId id = "h";
  for (int place = 0; place < letters; ++place) {
    const Die die{"seat", place, size_of(id_letters)};
    id += id_letters[face_of(pending.dice().seed, die_key(pending.next_number(), die), die.sides) - 1];
  }
  return id;
}

// Also with no printer, and for a latecomer: a hero's phone can show its code.
void make_badge_codes(PendingChanges& pending) {
  if (!pending.game().asks_for_badges()) return;
  for (std::size_t index = 0; index < pending.records().seats.size(); ++index) {
    const std::string badge = badge_of(pending.records().seats[index].number);
    if (!pending.records().codes.contains(badge)) pending.edit_records().code_for(badge);
  }
}

}  // namespace

std::string token_hash(std::string_view token) {
  return sha256_hex("token:" + std::string(token));
}

std::string recovery_hash(std::string_view typed_code) {
  return sha256_hex("recovery:" + tidy_code(typed_code));
}

Outcome<SeatId> add_seat(PendingChanges& pending, std::string name, SentCommand join) {
  if (pending.records().seats.size() >= protocol::most_seats)
    return Refusal{"full", "The game has no seat left."};
  const SeatId id = new_seat_id(pending);
  join.command.verb = "join";
  join.command.seat = id;
  if (join.by.empty()) join.by = id;
  if (pending.game().is_dealt()) add_head_counts(join.command.fields, pending.records());
  const auto joined = pending.command(std::move(join));
  if (!joined) return joined.refusal();

  auto& seats = pending.edit_records().seats;
  const int number = seats.empty() ? 1 : seats.back().number + 1;
  const Json group = (*joined)->command.fields.value("group", Json());
  seats.push_back({.id = id,
                   .name = std::move(name),
                   .number = number,
                   .group = group.is_string() ? group.get<std::string>() : ""});
  renew_recovery_code(pending, seats.back());
  make_badge_codes(pending);
  return id;
}

bool is_open_to_claim(const Game& game, const Seat& seat) {
  return !seat.claimed && !seat.lent_to && !game.has_left(seat.id);
}

Outcome<std::optional<SeatId>> join(PendingChanges& pending, const JoinRequest& request) {
  if (const Seat* seat = seat_already_taken(pending, request)) return std::optional(seat->id);
  if (pending.game().is_dealt()) return arrive(pending, request);
  const auto id = take_seat(pending, request);
  if (!id) return id.refusal();
  return std::optional(*id);
}

void vacate(PendingChanges& pending, const SeatId& id) {
  PrivateRecords& records = pending.edit_records();
  for (Seat& lent : records.seats) {
    if (lent.lent_to == id) lent.lent_to.reset();
  }
  // Whoever was let in for this hero and found it taken has to be asked about again.
  for (Arrival& arrival : records.arrivals) {
    if (arrival.hero != id || arrival.state != ArrivalState::admitted || arrival.join_hash.empty()) continue;
    arrival.state = ArrivalState::waiting;
    arrival.open = true;
  }
  Seat& seat = *records.find_seat(id);
  mark_safe(seat, false);
  seat.claimed = false;
  seat.join_hash.clear();
  seat.lent_to.reset();
  seat.check.reset();
  ++seat.sign_outs;
  pending.stop_logins_of(id);
  renew_recovery_code(pending, seat);
}

void renew_recovery_code(PendingChanges& pending, Seat& seat) {
  if (!seat.recovery_code.empty()) pending.stop_login(recovery_hash(seat.recovery_code));
  seat.recovery_code = new_code(recovery_code_length);
  pending.add_login({recovery_hash(seat.recovery_code), seat.id});
}

void settle_seats(PendingChanges& pending) {
  make_badge_codes(pending);
  const Game& game = pending.game();
  for (std::size_t index = 0; index < pending.records().seats.size(); ++index) {
    const Seat& seat = pending.records().seats[index];
    const bool left = game.has_left(seat.id);
    // A borrowed hero shows its side's secrets, so a loan ends when the two are no longer teammates.
    const bool loan_ends = seat.lent_to && (left || game.has_left(*seat.lent_to) ||
                                            game.side_of(seat.id) != game.side_of(*seat.lent_to));
    if (!loan_ends && seat.left == left) continue;
    Seat& settled = pending.edit_records().seats[index];
    settled.left = left;
    if (loan_ends) settled.lent_to.reset();
  }
}

std::string issue_token(PendingChanges& pending, const SeatId& seat) {
  if (!pending.records().find_seat(seat)->claimed) {
    Seat& claimed = *pending.edit_records().find_seat(seat);
    claimed.claimed = true;
    claimed.bot = false;
    if (!std::exchange(claimed.person, true) && claimed.name.ends_with(bot_mark)) {
      claimed.name.resize(claimed.name.size() - bot_mark.size());
    }
  }
  std::string token = new_secret();
  pending.add_login({token_hash(token), seat});
  return token;
}

}  // namespace heraldo::host
