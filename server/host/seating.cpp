#include "host/seating.hpp"

#include "core/lists.hpp"
#include "host/secrets.hpp"
#include "protocol/limits.hpp"

namespace heraldo::host {
namespace {

const Seat* seat_already_taken(const Draft& draft, const JoinRequest& request) {
  const std::string join_hash = request.id ? sha256_hex(*request.id) : "";
  return find_where(draft.desk().seats, [&](const Seat& seat) {
    const bool same_sender = seat.id == request.already_is || (request.id && seat.join_hash == join_hash);
    const bool same_hero = request.claim ? seat.id == request.claim : seat.name == request.name;
    return same_sender && same_hero && !draft.game().has_left(seat.id);
  });
}

Outcome<SeatId> claim_seat(const Draft& draft, const SeatId& id) {
  const Seat* seat = draft.desk().find_seat(id);
  if (seat == nullptr || draft.game().has_left(id)) return Refusal{"invalid", "This game has no such hero."};
  if (!is_open_to_claim(draft.game(), *seat)) {
    return Refusal{"claimed", "Somebody has claimed that hero. Ask the referee for its code."};
  }
  return id;
}

}  // namespace

std::string token_hash(std::string_view token) {
  return sha256_hex("token:" + std::string(token));
}

std::string recovery_hash(std::string_view typed_code) {
  return sha256_hex("recovery:" + tidy_code(typed_code));
}

Outcome<SeatId> add_seat(Draft& draft, std::string name, Entry join) {
  if (draft.desk().seats.size() >= protocol::most_seats) return Refusal{"full", "The game has no seat left."};
  const SeatId id = "h" + new_id(7);
  join.order.verb = "join";
  join.order.seat = id;
  if (join.by.empty()) join.by = id;
  const auto joined = draft.command(std::move(join));
  if (!joined) return joined.refusal();

  auto& seats = draft.edit_desk().seats;
  const int number = seats.empty() ? 1 : seats.back().number + 1;
  seats.push_back(
      {.id = id, .name = std::move(name), .number = number, .recovery_code = new_code(recovery_code_length)});
  draft.add_login({recovery_hash(seats.back().recovery_code), id});
  return id;
}

bool is_open_to_claim(const Game& game, const Seat& seat) {
  return !seat.claimed && !seat.lent_to && !game.has_left(seat.id);
}

Outcome<SeatId> join(Draft& draft, const JoinRequest& request) {
  if (const Seat* seat = seat_already_taken(draft, request)) return seat->id;
  auto id = request.claim ? claim_seat(draft, *request.claim) : add_seat(draft, request.name, {});
  if (id && request.id) draft.edit_desk().find_seat(*id)->join_hash = sha256_hex(*request.id);
  return id;
}

std::string issue_token(Draft& draft, const SeatId& seat) {
  if (!draft.desk().find_seat(seat)->claimed) {
    Seat& claimed = *draft.edit_desk().find_seat(seat);
    claimed.claimed = true;
    claimed.bot = false;
  }
  std::string token = new_secret();
  draft.add_login({token_hash(token), seat});
  return token;
}

}  // namespace heraldo::host
