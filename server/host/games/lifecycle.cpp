#include "host/games/lifecycle.hpp"

#include "core/lists.hpp"
#include "host/commands/voiding.hpp"
#include "host/games/attachments.hpp"
#include "host/records/care.hpp"
#include "host/records/secrets.hpp"
#include "protocol/limits.hpp"

namespace heraldo::host {
namespace {

std::string unused_join_code(db::Store& store) {
  std::string code = new_code(join_code_length);
  while (store.game_by_code(code)) code = new_code(join_code_length);
  return code;
}

db::GameInfo new_game_info(Host& host, const std::string& name, const Ruleset& ruleset) {
  return {.id = new_id(12),
          .join_code = unused_join_code(host.store()),
          .name = name,
          .ruleset = ruleset.name,
          .created = host.date()};
}

Timeline empty_timeline(const Ruleset& ruleset) {
  return {ruleset, [](EntryNumber /*first*/, EntryNumber /*last*/, const auto& /*visit*/) {}};
}

// The first entries of a game: the seed's hash, then the house rules.
Outcome<PendingChanges> open_journal(Host& host, const Timeline& empty, const Ruleset& ruleset,
                                     const Json& rules, PrivateRecords records, const std::string& by) {
  if (host.store().count_open_games() >= protocol::most_open_games) {
    return Refusal{"too_many", "There are " + std::to_string(protocol::most_open_games) +
                                   " unfinished games: delete some."};
  }
  PendingChanges pending(empty, std::make_shared<const PrivateRecords>(std::move(records)), nullptr,
                         host.date());
  pending.commit_to_seed({new_dice_seed(std::to_string(host.store().count_games()))});
  if (auto refusal = pending.create(by, ruleset, rules)) return *refusal;
  return pending;
}

// Somebody may be hurt, whichever game is on. So the players do not move to another game during an emergency,
// and their emergency calls go with them.
std::optional<Refusal> carry_emergency_calls(const PrivateRecords& from, PrivateRecords& to) {
  if (from.general.emergency) return not_in_an_emergency();
  for (Call call : from.calls) {
    if (call.kind != CallKind::emergency) continue;
    if (Call* known = find_where(to.calls, [&](const Call& each) { return each.id == call.id; })) {
      known->open = call.open;
    } else if (call.open) {
      if (to.find_seat(call.hero) == nullptr)
        return Refusal{"emergency", "An emergency call is open: deal with it first."};
      call.entry.reset();
      call.at_ms = {};
      to.calls.push_back(std::move(call));
    }
  }
  return std::nullopt;
}

// Who the players are and what was printed, without what happened to them.
PrivateRecords cleared(const LiveGame& live) {
  const PrivateRecords& old = live.records();
  PrivateRecords records{.seats = old.seats,
                         .general = {.details = old.general.details, .watch_key = old.general.watch_key},
                         .codes = old.codes};
  std::erase_if(records.seats, [&](const Seat& seat) { return live.game().has_left(seat.id); });
  for (Seat& seat : records.seats) {
    seat.lent_to.reset();
    mark_safe(seat, false);
    seat.messages.clear();
    seat.bot = seat.bot && !seat.person;
  }
  return records;
}

// The joins of those who are still in the game, with whatever a roster asked for them.
std::vector<GameCommand> joins_of(const LiveGame& live) {
  std::vector<GameCommand> joins;
  for (const CommandHistory::Command& command : live.timeline().history().survivors()) {
    if (!command.lasting) continue;
    const GameCommand lasting = std::get<CommandEntry>(live.timeline().at(command.origin).body).command;
    if (lasting.verb == "join" && !live.game().has_left(lasting.seat)) joins.push_back(lasting);
  }
  return joins;
}

// A skill that a roster asked for may have left the house rules since. That player picks anew.
std::optional<Refusal> join_again(PendingChanges& pending, GameCommand join, const std::string& by) {
  if (pending.command({.by = by, .command = join})) return std::nullopt;
  for (const char* skills : {"skills", "skills_by_side"}) join.fields.erase(skills);
  const auto joined = pending.command({.by = by, .command = join});
  if (!joined) return joined.refusal();
  return std::nullopt;
}

// The way in goes back to the game that it came from, for those who have a seat there.
struct Return {
  PrivateRecords saved;
  PrivateRecords records;
  std::vector<SeatId> left_out;
};

Outcome<Return> match_seats(const PrivateRecords& later, const PrivateRecords& earlier) {
  Return planned{earlier, earlier};
  if (auto refusal = carry_emergency_calls(later, planned.records)) return *refusal;
  for (const Seat& seat : later.seats) {
    Seat* own = planned.records.find_seat(seat.id);
    if (own == nullptr) {
      planned.left_out.push_back(seat.id);
      continue;
    }
    own->name = seat.name;
    own->note = seat.note;
    own->members = seat.members;
    own->marshal = seat.marshal;
    if (!own->members.empty()) mark_safe(*own, false);
    own->claimed = seat.claimed;
    own->bot = seat.bot;
    own->person = seat.person;
    own->recovery_code = seat.recovery_code;
    own->join_hash = seat.join_hash;
  }
  planned.records.codes = later.codes;
  planned.records.general.details = later.general.details;
  return planned;
}

Outcome<Return> plan_return(Host& host, const db::GameInfo& later, const db::GameInfo& earlier) {
  try {
    // An open game may hold an emergency that is not saved.
    const auto open = host.games().find_open(later.id);
    return match_seats(open ? open->records() : load_records(host.store(), later.row),
                       load_records(host.store(), earlier.row));
  } catch (const Json::exception&) {
    // Damaged seats cannot be matched, and must not keep a game from being deleted.
    return Return();
  }
}

void publish_related_games(Host& host) {
  for (const auto& [id, live] : host.games().all()) {
    const RelatedGames before = live->related();
    live->reload_related();
    if (live->related() != before) live->publish();
  }
}

void unload(Host& host, const db::GameInfo& info, DisconnectReason why) {
  if (const auto live = host.games().find_open(info.id)) live->subscribers().disconnect_all(why);
  host.games().close(info.id);
}

}  // namespace

Outcome<db::GameInfo> create_game(Host& host, const std::string& name, const Ruleset& ruleset,
                                  const Json& rules) {
  const Timeline empty = empty_timeline(ruleset);
  const auto pending = open_journal(host, empty, ruleset, rules, {.general = {.watch_key = new_id(20)}},
                                    std::string(the_referee));
  if (!pending) return pending.refusal();
  db::GameInfo info = new_game_info(host, name, ruleset);
  host.commit([&] {
    info.row = host.store().add_game(info);
    save_changes(host.store(), info.row, *pending, {});
  });
  return info;
}

Outcome<db::GameInfo> start_afresh(Host& host, LiveGame& live, const std::string& by) {
  db::Store& store = host.store();
  const db::GameRow old_row = live.info().row;
  // The logins have moved on, so a second try gets the same new game.
  if (const auto later = successors_of(store, old_row); !later.empty()) return later.back();
  if (auto closed = live.why_closed()) return *closed;
  PrivateRecords records = cleared(live);
  if (auto refusal = carry_emergency_calls(live.records(), records)) return *refusal;

  const Timeline empty = empty_timeline(live.ruleset());
  auto pending = open_journal(host, empty, live.ruleset(), live.game().house_rules(), std::move(records), by);
  if (!pending) return pending.refusal();
  for (const GameCommand& join : joins_of(live)) {
    if (auto refusal = join_again(*pending, join, by)) return *refusal;
  }

  db::GameInfo info = new_game_info(host, live.info().name, live.ruleset());
  // The printed join code goes to the new game.
  const std::string retired_code = std::exchange(info.join_code, live.info().join_code);
  host.commit([&] {
    store.set_join_code(old_row, retired_code);
    info.row = store.add_game(info);
    save_changes(store, info.row, *pending, {});
    for (const Seat& seat : live.records().seats) {
      if (live.game().has_left(seat.id)) store.erase_logins({old_row, seat.id});
    }
    link_games(store, live.info(), info);
    store.move_logins(old_row, info.row);
    store.copy_records(old_row, info.row, attachment_kind);
  });
  live.set_join_code(retired_code);
  live.interrupt();
  live.subscribers().disconnect_all(DisconnectReason::started_afresh);
  publish_related_games(host);
  const auto successor = host.open(info.id);
  for (const auto& [seat, contact] : live.contacts()) successor->contacts()[seat].last = contact.last;
  return info;
}

void import_game(Host& host, ImportedGame game, std::function<void(const Outcome<db::GameInfo>&)> done) {
  db::Store& store = host.store();
  db::GameRow row = db::no_game;
  host.commit([&] { row = store.reserve_game_row(); });

  const auto info = std::make_shared<db::GameInfo>();
  auto next_line = std::exchange(game.next_line, {});
  auto add_the_game = [&host, &store, row, info, game = std::move(game)] {
    *info = new_game_info(host, game.name, *game.ruleset);
    info->row = row;
    info->ended = game.ended;
    store.add_game(*info);
    store.set_progress(row, 0, game.ended);
    for (const auto& [key, body] : game.attachments)
      store.put(row, {std::string(attachment_kind), key, body});
    save_records(store, row, {.seats = game.seats, .general = {.watch_key = new_id(20)}}, {});
  };
  auto tell = [info, done = std::move(done)](const std::exception_ptr& failure) {
    if (!failure) return done(*info);
    try {
      std::rethrow_exception(failure);
    } catch (const std::exception& error) {
      done(not_saved(error.what()));
    }
  };
  host.write_in_slices({.game = row,
                        .next_line = std::move(next_line),
                        .finish = std::move(add_the_game),
                        .done = std::move(tell),
                        .can_wait = true});
}

std::optional<Refusal> delete_game(Host& host, const db::GameInfo& info) {
  db::Store& store = host.store();
  const auto earlier = predecessor_of(store, info.row);
  const auto later = successors_of(store, info.row);
  const bool hands_back = earlier && later.empty();
  const auto back = hands_back ? plan_return(host, info, *earlier) : Return();
  if (!back) return back.refusal();

  host.commit([&] {
    if (earlier && !later.empty()) link_games(store, *earlier, later.front());
    if (hands_back) {
      for (const SeatId& seat : back->left_out) store.erase_logins({info.row, seat});
      save_records(store, earlier->row, back->records, back->saved);
      store.move_logins(info.row, earlier->row);
    }
    store.erase_game(info.row);
    if (hands_back) store.set_join_code(earlier->row, info.join_code);
  });
  unload(host, info, DisconnectReason::game_gone);
  if (hands_back) unload(host, *earlier, DisconnectReason::game_reloaded);
  publish_related_games(host);
  store.scrub();
  return std::nullopt;
}

}  // namespace heraldo::host
