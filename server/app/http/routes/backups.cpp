#include "app/http/routes/routes.hpp"
#include "app/services/backup_files.hpp"
#include "app/services/data_folder.hpp"
#include "app/services/files.hpp"
#include "core/misfit.hpp"
#include "db/backup.hpp"

namespace heraldo::app {
namespace {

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
  Fields fields = exchange.fields();
  const Value folder = fields.required("folder");
  const Backups::Settings settings{
      folder.text(0, longest_folder_name).empty() ? "" : folder.label(longest_folder_name),
      std::chrono::seconds(fields.required("seconds").integer(0, Backups::longest_interval))};
  fields.finish();
  if (!settings.folder.empty() && !settings.folder.is_absolute()) {
    throw Misfit("folder must be a whole path on the server, such as E:\\heraldo or /media/stick/heraldo",
                 {{"obstacle", "relative_folder"}});
  }
  exchange.services.backups.configure(settings, reply_when_copied(exchange));
}

net::Response as_download(const std::filesystem::path& file) {
  return {200,
          "application/vnd.sqlite3",
          read_file(file, largest_backup_download),
          {{"Content-Disposition", "attachment; filename=" + requested_backup_name()}}};
}

// With the backups' folder gone, a download is needed most.
net::Response download_from_data_folder(const std::filesystem::path& folder, host::Date date) {
  const std::filesystem::path file = folder / "outgoing.db";
  db::copy_database(database_in(folder), file, date);
  net::Response response;
  try {
    response = as_download(file);
  } catch (const BadInput&) {
    response = exception_response();
  }
  std::filesystem::remove(file);
  return response;
}

void download_backup(Exchange& exchange) {
  exchange.services.backups.make_now([exchange](const Outcome<Backups::Copy>& copy) {
    exchange.send_from_worker(
        "backups", [copy, folder = exchange.services.data_folder, date = exchange.services.host.date()] {
          return copy ? as_download(copy->file) : download_from_data_folder(folder, date);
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
