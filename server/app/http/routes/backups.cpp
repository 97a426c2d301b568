#include "app/http/routes/routes.hpp"
#include "app/services/backup_files.hpp"
#include "app/services/data_folder.hpp"
#include "app/services/files.hpp"
#include "core/misfit.hpp"
#include "db/backup.hpp"

namespace heraldo::app {
namespace {

constexpr std::size_t longest_folder_name = 1000;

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

// A copy of the database, which is read as the client takes it.
struct OutgoingCopy {
  std::optional<ScratchFolder> scratch;
  std::shared_ptr<std::istream> file;
  std::uint64_t unread = 0;

  void open(const std::filesystem::path& path) {
    file = open_file(path);
    unread = std::filesystem::file_size(path);
  }

  std::string next_piece() {
    std::string piece(net::piece_size, '\0');
    piece.resize(static_cast<std::size_t>(file->read(piece.data(), std::ssize(piece)).gcount()));
    unread -= piece.size();
    if (unread == 0) {
      file.reset();
      scratch.reset();
    }
    return piece;
  }
};

net::Response as_download(net::Loop& loop, const Outcome<Backups::Copy>& backup,
                          const std::filesystem::path& data_folder, host::Date date) {
  const auto copy = std::make_shared<OutgoingCopy>();
  // With the backups' folder gone, a download is needed most.
  const std::filesystem::path path =
      backup ? backup->file : copy->scratch.emplace(data_folder).file("outgoing.db");
  if (!backup) db::copy_database(database_in(data_folder), path, date);
  copy->open(path);
  return {
      .content_type = "application/vnd.sqlite3",
      .headers = {{"Content-Disposition", "attachment; filename=" + requested_backup_name()}},
      .rest = {copy->unread, pieces_from_worker(loop, "downloads", [copy] { return copy->next_piece(); })}};
}

void download_backup(Exchange& exchange) {
  exchange.services.backups.make_now([exchange](const Outcome<Backups::Copy>& backup) {
    const Services& services = exchange.services;
    exchange.send_from_worker(
        "backups", [&loop = services.loop, backup, folder = services.data_folder,
                    date = services.host.date()] { return as_download(loop, backup, folder, date); });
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
