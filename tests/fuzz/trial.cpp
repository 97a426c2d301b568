#include "tests/fuzz/trial.hpp"

#include <tuple>

#include "core/bad_input.hpp"

namespace heraldo::fuzz {

void check_draft(const Game& before, const host::Draft& draft) {
  if (draft.pages().empty()) return;
  std::unique_ptr<Game> loaded = before.clone();
  try {
    for (const auto& page : draft.pages()) {
      const host::Entry entry = host::parse_entry(page->line);
      if (entry.revision) loaded = draft.timeline().game_after(entry.revision->keep);
      if (entry.has_events()) loaded->fold(entry.events, entry.moment);
    }
  } catch (const BadInput& error) {
    throw std::logic_error(std::string("an entry was written that cannot be loaded: ") + error.what());
  }
  loaded->check_invariants();
  if (loaded->phase() != draft.game().phase() || loaded->next_deadline() != draft.game().next_deadline()) {
    throw std::logic_error("the entries load as another game");
  }
  check_parts(*loaded, draft.has_jumped() ? nullptr : &before);
}

void check_parts(const Game& game, const Game* before) {
  for (const Part& part : game.parts(before)) {
    // Writing throws on text that is not UTF-8.
    std::ignore = game.render(part, Sight::inside).dump();
  }
}

}  // namespace heraldo::fuzz
