#include <deque>

#include "app/http/routes/routes.hpp"
#include "app/rulesets.hpp"
#include "app/services/field_plans.hpp"
#include "app/services/files.hpp"
#include "core/text.hpp"
#include "field/park/park_json.hpp"
#include "host/games/lifecycle.hpp"
#include "replay/verify.hpp"

namespace heraldo::app {
namespace {

constexpr replay::EntryNumber entries_read_ahead = 64;

// A sound log on its way into the database.
struct Arrival {
  replay::Log log;  // keeps the uploaded file open
  const Ruleset* ruleset = nullptr;
  bool ended = false;
  replay::EntryNumber read = 0;
  std::deque<std::string> ahead;

  std::optional<std::string> next_line() {
    if (ahead.empty()) {
      log.read(read + 1, read + entries_read_ahead, [&](std::string_view line) { ahead.emplace_back(line); });
      read += entries_read_ahead;
    }
    if (ahead.empty()) return std::nullopt;
    std::string line = std::move(ahead.front());
    ahead.pop_front();
    return line;
  }
};

void check_attachments(const replay::LogFile& file) {
  for (const auto& [name, body] : file.log.labels.attachments) {
    try {
      if (name != plan_attachment) throw BadInput("this Heraldo does not know it");
      field::read_plan(Value(parse_json(body)));
    } catch (const BadInput& error) {
      throw file.fault(0, "its attachment " + shorten(name, 40) + ": " + error.what());
    }
  }
}

Arrival examine_upload(const std::filesystem::path& path) {
  replay::LogFile file = replay::read_log(open_file(path));
  const replay::Report report = replay::verify(file, rulesets());
  check_attachments(file);
  return {std::move(file.log), report.ruleset, report.phase == Phase::ended};
}

void shelve(host::Host& host, const std::shared_ptr<Arrival>& arrival, const net::Reply& reply) {
  const replay::Labels& labels = arrival->log.labels;
  host::ImportedGame game{.name = labels.name,
                          .ruleset = arrival->ruleset,
                          .ended = arrival->ended,
                          .attachments = labels.attachments,
                          .next_line = [arrival] { return arrival->next_line(); }};
  for (const auto& [id, player] : labels.players) {
    game.seats.push_back({.id = id, .name = player.name, .number = player.number, .claimed = true});
  }
  const auto close_and_reply = [arrival, reply](net::Response response) {
    arrival->log = {};
    reply(std::move(response));
  };
  reply_if_it_throws(close_and_reply, [&] {
    host::import_game(host, std::move(game), [close_and_reply](const Outcome<db::GameInfo>& info) {
      close_and_reply(info ? json_response({{"game", info->id}}) : refusal_response(info.refusal()));
    });
  });
}

// A worker checks the whole log. Only a sound one comes back to the game thread, to be saved.
void import_log(Exchange& exchange) {
  const auto upload = exchange.uploaded_file();
  const net::Reply finish = upload->discarding_before(exchange.reply);
  exchange.services.loop.work("imports", [upload, finish, &host = exchange.services.host]() -> net::Task {
    try {
      return [arrival = std::make_shared<Arrival>(examine_upload(upload->path())), finish, &host] {
        shelve(host, arrival, finish);
      };
    } catch (const replay::DamagedLog& damage) {
      const Refusal refusal{"malformed", damage.what(), {{"line", damage.line}}};
      return [refusal, finish] { finish(error_response(400, refusal)); };
    } catch (const std::exception&) {
      return [refusal = exception_response(), finish] { finish(refusal); };
    }
  });
}

}  // namespace

void add_import_route(Router& router) {
  router.add({"POST", "/api/import", Access::official, import_log, replay::largest_log,
              [](const std::filesystem::path& start) { replay::demand_log(open_file(start)); }});
}

}  // namespace heraldo::app
