#include "app/routes/backup_routes.hpp"

#include "app/files.hpp"

namespace heraldo::app {
namespace {

constexpr int longest_backup_interval = 24 * 60 * 60;
constexpr std::size_t longest_folder_name = 1000;
constexpr std::size_t largest_backup_download = 512 * protocol::mebibyte;

net::Response backups_response(const Backups& backups) {
  const auto& latest = backups.latest();
  return json_response(
      {{"folder", backups.folder().string()},
       {"seconds", backups.interval().count()},
       {"latest", latest ? Json{{"file", latest->file.string()}, {"at", latest->at}} : Json()},
       {"problem", backups.problem()}});
}

Backups::Done reply_when_copied(const Exchange& exchange) {
  return [&backups = exchange.services.backups, reply = exchange.reply](const Outcome<Backups::Copy>& copy) {
    reply(copy ? backups_response(backups) : refusal_response(copy.refusal()));
  };
}

void show_backups(Exchange& exchange) {
  exchange.reply(backups_response(exchange.services.backups));
}

void back_up_now(Exchange& exchange) {
  exchange.services.backups.make_now(reply_when_copied(exchange));
}

void configure_backups(Exchange& exchange) {
  const Json body = exchange.body();
  Fields fields = Value(body).fields();
  const Value folder = fields.required("folder");
  const Backups::Settings settings{
      folder.text(0, longest_folder_name).empty() ? "" : folder.label(longest_folder_name),
      std::chrono::seconds(fields.required("seconds").integer(0, longest_backup_interval))};
  fields.finish();
  if (!settings.folder.empty() && !settings.folder.is_absolute()) {
    folder.reject("a whole path on the server, such as /media/stick/heraldo");
  }
  exchange.services.backups.configure(settings, reply_when_copied(exchange));
}

void download_backup(Exchange& exchange) {
  exchange.services.backups.make_now([exchange](const Outcome<Backups::Copy>& copy) {
    if (!copy) return exchange.reply(refusal_response(copy.refusal()));
    exchange.send_from_worker([file = copy->file] {
      return net::Response{200,
                           "application/vnd.sqlite3",
                           read_file(file, largest_backup_download),
                           {{"Content-Disposition", "attachment; filename=" + file.filename().string()}}};
    });
  });
}

}  // namespace

// A backup holds the referee's key, so assistants may only see how things stand.
void add_backup_routes(Router& router) {
  router.add({"GET", "/api/backups", Access::official, show_backups});
  router.add({"POST", "/api/backups", Access::referee, back_up_now});
  router.add({"PUT", "/api/backups", Access::referee, configure_backups});
  router.add({"POST", "/api/backups/download", Access::referee, download_backup});
}

}  // namespace heraldo::app
