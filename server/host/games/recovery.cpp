#include "db/data_loss.hpp"
#include "host/games/lifecycle.hpp"

namespace heraldo::host {
namespace {

void give_new_seed(Host& host, const std::shared_ptr<LiveGame>& live) {
  const auto change = [](PendingChanges& pending) {
    if (pending.game().phase() != Phase::ended) pending.change_seed(pending.dice_of_a_new_seed());
    return std::nullopt;
  };
  JobResult result;
  host.submit({live, change, [&result](const JobResult& given) { result = given; }});
  host.pump();
  if (!result.is_saved()) throw db::StorageError(result.refusal.message);
}

}  // namespace

void recover_from_data_loss(Host& host) {
  db::Store& store = host.store();
  const auto loss = db::read_data_loss(store.connection());
  if (!loss || !loss->has_old_seeds) return;
  for (const db::GameInfo& info : store.games()) {
    if (info.ended) continue;
    try {
      const auto live = host.open(info.id);
      if (!live->is_imported()) give_new_seed(host, live);
    } catch (const DamagedGame&) {
      // It rolls no dice, and says what is wrong with it whenever it is asked for.
    }
  }
  host.commit([&] { db::note_new_seeds(store.connection()); });
}

}  // namespace heraldo::host
