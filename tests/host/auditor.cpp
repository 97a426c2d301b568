#include "tests/host/auditor.hpp"

#include "tests/host/breach.hpp"
#include "tests/host/retelling.hpp"

namespace heraldo::host {

void check_books(Rig& rig, Ledger& ledger) {
  rig.table().game().check_invariants();
  ledger.catch_up(rig);
  ledger.check_nothing_unacknowledged();
  insist(std::ssize(ledger.entries()) == rig.table().timeline().last(), "memory and disk have parted");

  // Announcements leave no entry, and each has a text of its own.
  std::set<std::string> announced;
  for (const Message& message : rig.table().desk().board.announcements) {
    insist(announced.insert(message.text).second, "an announcement was made twice");
  }
  // The host only warns of its own faults, and of a breach thrown while it was giving an answer.
  for (const std::string& warning : rig.warnings()) {
    if (warning.find("fault") != std::string::npos) throw Breach(warning);
  }
}

void check_phones(const Rig& rig, const Playbook& playbook, std::list<Phone>& phones) {
  for (Phone& phone : phones) {
    if (!phone.is_connected()) continue;
    phone.check_against(rig);
    if (rig.table().game().phase() == Phase::ended) continue;
    insist(phone.view().at("game").at("seed").is_null(), "the seed of the dice is in view");
    if (phone.viewer().kind != Viewer::Kind::referee) playbook.check_secrets(phone.view(), phone.viewer());
  }
}

void check_retelling(const Rig& rig, const Ledger& ledger, GameTime until) {
  const Game& game = rig.table().game();
  const auto retold = retell(rig.ruleset(), ledger, until);
  constexpr const char* complaint = "the game is not what the surviving commands give";
  const std::vector<Part> parts = game.parts(nullptr);
  insist(retold->phase() == game.phase() && retold->next_deadline() == game.next_deadline() &&
             retold->parts(nullptr).size() == parts.size(),
         complaint);
  for (const Part& part : parts) {
    // What a hero can do follows from the rest, and costs the most to work out.
    if (part.section == "can" || part.section == "pack") continue;
    insist_on_same(retold->render(part, Sight::inside), game.render(part, Sight::inside), complaint);
  }
}

}  // namespace heraldo::host
