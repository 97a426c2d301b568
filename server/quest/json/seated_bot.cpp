#include "quest/bots/bots.hpp"
#include "quest/json/commands_json.hpp"
#include "quest/json/pack_json.hpp"
#include "quest/json/table_json.hpp"

namespace heraldo::quest {
namespace {

constexpr GameTime between_glances = std::chrono::milliseconds(200);

class SeatedBot final : public Bot {
 public:
  SeatedBot(SeatId seat, std::uint64_t seed) : seat_(std::move(seat)), random_(seed) {}

  Move think(const Json& view, GameTime now) override {
    const GameTime later = now + between_glances;
    if (view.at("phase").get<Phase>() != Phase::running) return {std::nullopt, later};
    const auto table = view.at("table").get<Table>();
    if (!table.question || !table.awaits(seat_)) return {std::nullopt, later};
    const std::chrono::seconds pause(view.at("rules").at("seconds").at("bot").get<int>());
    const GameTime ready = table.question->since_ms + pause;
    if (now < ready) return {std::nullopt, ready};

    learn_pack(view.at("pack"));
    const auto hand = view.at(seats_section).at(seat_).at("hand").get<Cards>();
    const Outlook outlook{*pack_, table, seat_, hand,
                          view.at("can").at("offered").get<std::optional<CardId>>()};
    Json command = write_command(bot_answer(view.at("rules").at("bots").get<BotStyle>(), outlook, random_));
    command["question"] = table.question->id;
    return {command, later};
  }

 private:
  // A rewind to the lobby lets the referee change it.
  void learn_pack(const Json& pack) {
    if (pack == pack_learnt_) return;
    pack_ = read_pack(Value(pack));
    pack_learnt_ = pack;
  }

  SeatId seat_;
  Random random_;
  Json pack_learnt_;
  std::shared_ptr<const Pack> pack_;
};

}  // namespace

std::unique_ptr<Bot> make_seated_bot(const SeatId& seat, std::uint64_t seed) {
  return std::make_unique<SeatedBot>(seat, seed);
}

}  // namespace heraldo::quest
