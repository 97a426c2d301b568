#include "app/http/routes/routes.hpp"
#include "app/services/backup_check.hpp"
#include "app/services/restoring.hpp"
#include "core/misfit.hpp"
#include "host/records/secrets.hpp"

namespace heraldo::app {
namespace {

namespace fs = std::filesystem;

// A larger one can be put in the backups' folder.
constexpr std::size_t largest_backup_upload = 100 * protocol::mebibyte;
constexpr std::size_t longest_backup_path = 4096;
constexpr std::chrono::minutes life_of_a_preview{15};

using Incoming = std::shared_ptr<const IncomingBackup>;

std::vector<StoredGame> present_games(host::Host& host) {
  std::vector<StoredGame> games = stored_games(host.store());
  for (StoredGame& each : games) {
    const auto live = host.games().find_open(each.game);
    each.running = live && live->is_running();
  }
  return games;
}

// Play goes on behind a preview. A new game, or one that has begun to run, is news to whoever confirms it.
bool holds_no_surprise(const std::vector<StoredGame>& now, const std::vector<StoredGame>& shown) {
  return std::ranges::all_of(now, [&](const StoredGame& game) {
    const auto seen = std::ranges::find(shown, game.game, &StoredGame::game);
    return seen != shown.end() && (seen->running || !game.running);
  });
}

Outcome<Incoming> try_to_take_in(const std::function<fs::path()>& find, const fs::path& data_folder) {
  try {
    const fs::path file = find();
    check_backup(file);
    return std::make_shared<const IncomingBackup>(file, data_folder);
  } catch (const Misfit& error) {
    return Refusal{"invalid", std::string("That file cannot be restored: ") + error.what(), error.details};
  } catch (const std::exception& error) {
    return Refusal{"not_saved", std::string("The backup could not be copied: ") + error.what()};
  }
}

// Keeps the latest preview, which alone can be confirmed, and only once.
class Restorer {
 public:
  explicit Restorer(Services& services) : services_(services) {}

  void preview_kept(Exchange& exchange) {
    const std::string file = exchange.fields().required("file").text(1, longest_backup_path);
    preview(exchange.reply, [file, data = services_.data_folder, folder = services_.backups.folder()] {
      if (std::ranges::count(kept_backups(data, folder), file, &KeptBackup::file) > 0) return fs::path(file);
      throw Misfit("it is not among the backups", {{"obstacle", "backup_gone"}});
    });
  }

  void preview_upload(Exchange& exchange) {
    const auto upload = exchange.uploaded_file();
    preview(upload->discarding_before(exchange.reply), [upload] { return upload->path(); });
  }

  void cancel(Exchange& exchange) {
    discard(exchange.parameter);
    exchange.send(Json::object());
  }

  void confirm(Exchange& exchange) {
    if (!latest_ || latest_->id != exchange.parameter ||
        !holds_no_surprise(present_games(services_.host), latest_->present)) {
      return exchange.reply(refusal_response({"invalid",
                                              "Things have changed since that preview: ask for another.",
                                              {{"obstacle", "stale_preview"}}}));
    }
    demand_no_emergency(services_.host);
    const Incoming incoming = latest_->incoming;
    latest_.reset();
    incoming->take_settings_from(services_.host.store());
    services_.process.replace_database(
        incoming->folder(),
        [incoming, reply = exchange.reply](Services& fresh, const Outcome<fs::path>& aside) {
          if (!aside) return reply(refusal_response(aside.refusal()));
          note_set_aside(fresh.host, *aside);
          reply(json_response({{"set_aside", aside->string()}}));
        });
  }

 private:
  struct Preview {
    std::string id;
    Incoming incoming;
    std::vector<StoredGame> present;
  };

  // In the notice on every desk, since the reply may be lost.
  static void note_set_aside(host::Host& host, const fs::path& aside) {
    try {
      host.commit([&] { host.store().put(db::no_game, {"setback", "set_aside", aside.string()}); });
    } catch (const db::StorageError&) {
      // The restore stands, and the failing disk has its own alarm.
    }
  }

  // `find` runs on a worker.
  void preview(const net::Reply& reply, std::function<fs::path()> find) {
    services_.loop.work("backups",
                        [this, reply, find = std::move(find), data = services_.data_folder]() -> net::Task {
                          return [this, reply, incoming = try_to_take_in(find, data)] {
                            reply(incoming ? keep(*incoming) : refusal_response(incoming.refusal()));
                          };
                        });
  }

  net::Response keep(const Incoming& incoming) {
    try {
      const Preview& kept =
          latest_.emplace(Preview{host::new_id(16), incoming, present_games(services_.host)});
      services_.loop.after(life_of_a_preview, [this, id = kept.id] { discard(id); });
      return json_response({{"preview", kept.id},
                            {"made", incoming->made()},
                            {"games", incoming->games()},
                            {"present", kept.present}});
    } catch (const db::StorageError&) {
      return exception_response();
    }
  }

  void discard(const std::string& id) {
    if (latest_ && latest_->id == id) latest_.reset();
  }

  Services& services_;
  std::optional<Preview> latest_;
};

void list_kept_backups(Exchange& exchange) {
  exchange.send_from_worker(
      "backups", [data = exchange.services.data_folder, folder = exchange.services.backups.folder()] {
        return json_response(
            {{"backups", kept_backups(data, folder)}, {"largest_upload", largest_backup_upload}});
      });
}

}  // namespace

void demand_no_emergency(host::Host& host) {
  const auto has_one = [](const auto& each) {
    return each.second->records().general.emergency && !each.second->why_closed();
  };
  if (std::ranges::any_of(host.games().all(), has_one)) {
    throw HttpError(409, "emergency", "Give the all clear first.");
  }
}

void add_restore_routes(Router& router) {
  const auto restorer = std::make_shared<Restorer>(router.services());
  const auto to = [&](void (Restorer::*handle)(Exchange&)) { return std::bind_front(handle, restorer); };
  router.add({"GET", "/api/restore", Access::referee, list_kept_backups});
  router.add({"POST", "/api/restore/kept", Access::referee, to(&Restorer::preview_kept)});
  router.add({"POST", "/api/restore/upload", Access::referee, to(&Restorer::preview_upload),
              largest_backup_upload, IncomingFile::CheckStart()});
  router.add({"POST", "/api/restore/previews/{id}", Access::referee, to(&Restorer::confirm)});
  router.add({"DELETE", "/api/restore/previews/{id}", Access::referee, to(&Restorer::cancel)});
}

}  // namespace heraldo::app
