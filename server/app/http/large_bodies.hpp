#pragma once

#include <memory>

#include "app/services/incoming_file.hpp"
#include "net/server.hpp"

// Bodies that are too large to hold, or to copy on the game thread.

namespace heraldo::app {

// A request's body, which a worker writes to the data folder as it arrives.
class UploadedFile final : public net::Upload, public std::enable_shared_from_this<UploadedFile> {
 public:
  UploadedFile(net::Loop& loop, const std::filesystem::path& data_folder,
               IncomingFile::CheckStart check_start)
      : loop_(loop), file_(data_folder, std::move(check_start)) {}

  void add(std::string piece, Added added) override;
  // On a worker, since deleting a large file takes time. The file must be closed.
  void discard(net::Task then) override;

  // A reply that leaves only once the file is gone.
  net::Reply discarding_before(net::Reply reply);
  // For the route, on a worker. Throws StorageError.
  std::filesystem::path path() { return file_.path(); }

 private:
  net::Loop& loop_;
  IncomingFile file_;
};

// Has `make` give each piece on that queue. If it throws, the reply is broken off.
net::NextPiece pieces_from_worker(net::Loop& loop, std::string queue, std::function<std::string()> make);

// A text that any number of replies may share.
net::Pieces pieces_of(std::shared_ptr<const std::string> text);

}  // namespace heraldo::app
