#pragma once

#include "app/services/spare/messages.hpp"
#include "db/store.hpp"

namespace heraldo::app {

// A spare's copy of the first server's database, kept apart from its own. Whatever fails or is cut short, the
// file is the first's database as it was after some commit.
class SpareCopy {
 public:
  explicit SpareCopy(const std::filesystem::path& data_folder);

  bool exists() const { return store_ != nullptr; }
  db::Store& store() { return *store_; }
  db::CopyPosition position() const;
  std::vector<CopiedGame> latest_games() const;

  void repeat(const std::vector<db::Write>& writes, const db::CopyPosition& reached);

  // A whole copy arrives beside the present one, and replaces it once it is found sound. If the present one
  // holds play that the new one lacks, it is set aside. `adopt_pieces` may throw CannotFollow.
  void add_piece(int index, std::string_view bytes);
  void adopt_pieces(const std::string& feed, std::int64_t date);
  // They hold names, and room on the disk that a take-over may need.
  void drop_pieces();

  // Gives its folder, for the server to use as its own.
  std::filesystem::path close();
  void set_aside();

 private:
  void open();
  void keep_a_duplicate();

  std::filesystem::path data_folder_;
  std::filesystem::path folder_;
  std::filesystem::path incoming_;
  std::unique_ptr<db::Store> store_;
};

}  // namespace heraldo::app
