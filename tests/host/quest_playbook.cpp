#include "quest/ruleset.hpp"
#include "tests/host/breach.hpp"
#include "tests/host/playbook.hpp"

namespace heraldo::host {
namespace {

std::vector<Json> commands_on_offer(const Json& can) {
  std::vector<Json> commands;
  for (const char* options : {"moves", "plays", "strikes"}) {
    for (const Json& option : can.at(options)) commands.push_back(option.at("command"));
  }
  for (const Json& ransom : can.at("ransoms")) commands.push_back(ransom);
  for (const Json& deck : can.at("draws")) commands.push_back({{"do", "end_turn"}, {"first", deck}});
  for (const Json& figure : can.at("victims")) commands.push_back({{"do", "surrender"}, {"figure", figure}});
  for (const Json& sum : can.at("sums")) {
    commands.push_back({{"do", "fight"}, {"cards", sum.at("cards")}});
    if (!sum.at("doubled").is_null()) commands.back()["doubled"] = sum.at("doubled");
  }
  if (commands.empty() || can.at("pass") == true) commands.push_back({{"do", "pass"}});
  return commands;
}

class QuestPlaybook final : public Playbook {
 public:
  const Ruleset& ruleset() const override { return quest::ruleset(); }

  Json house_rules(Random& random) const override {
    return {{"seconds", {{"turn", random.between(2, 6)}, {"question", random.between(1, 4)}, {"away", 2}}}};
  }

  std::vector<Json> opening(const std::vector<SeatId>& /*seats*/, Random& /*random*/) const override {
    return {Json{{"do", "start"}}};
  }

  bool awaits(const Json& view, const SeatId& seat) const override {
    const Json& question = view.at("table").at("question");
    if (question.is_null()) return false;
    const Json& waiting = question.at("waiting");
    return std::find(waiting.begin(), waiting.end(), seat) != waiting.end();
  }

  Json move(const Json& view, const SeatId& /*seat*/, Random& random) const override {
    Json command = random.pick(commands_on_offer(view.at("can")));
    const Json& question = view.at("table").at("question");
    if (!question.is_null() && random.chance(0.5)) command["question"] = question.at("id");
    return command;
  }

  Json ruling(const Json& /*view*/, const SeatId& seat, Random& /*random*/) const override {
    return {{"do", "pass"}, {"as", seat}};
  }

  // Every move is made on the open table.
  bool is_secret(const Json& /*command*/) const override { return false; }

  void check_secrets(const Json& view, const Viewer& viewer) const override {
    for (const auto& [id, player] : view.at("heroes").items()) {
      insist(id == viewer.id || player.at("hand").is_null(), "another player's hand is in view");
    }
    for (const Json& line : view.at("chronicle")) {
      insist(line.at("event").at("type") != "drew", "the chronicle tells which card was drawn");
    }
  }
};

}  // namespace

const Playbook& quest_playbook() {
  static const QuestPlaybook playbook;
  return playbook;
}

}  // namespace heraldo::host
