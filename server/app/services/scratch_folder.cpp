#include "app/services/scratch_folder.hpp"

#include "app/platform/platform.hpp"
#include "host/records/secrets.hpp"

namespace heraldo::app {
namespace {

constexpr const char* scratch_prefix = "heraldo-scratch-";

}  // namespace

ScratchFolder::ScratchFolder(const std::filesystem::path& parent)
    : path_(parent / (scratch_prefix + host::new_id(8))) {
  std::filesystem::create_directory(path_);
  give_to_owner_of_its_folder(path_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void ScratchFolder::remove_leftovers(const std::filesystem::path& parent) {
  std::error_code ignored;
  for (const std::filesystem::path& each : std::filesystem::directory_iterator(parent, ignored)) {
    if (each.filename().string().starts_with(scratch_prefix)) std::filesystem::remove_all(each, ignored);
  }
}

}  // namespace heraldo::app
