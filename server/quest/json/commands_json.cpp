#include "quest/json/commands_json.hpp"

#include "core/text.hpp"
#include "quest/trade.hpp"

namespace heraldo::quest {
namespace {

constexpr std::size_t longest_id = 64;
constexpr std::size_t most_cards = 40;
constexpr int furthest_step = 99;

// A null is as good as leaving the field out.
std::optional<Value> given(Fields& fields, std::string_view key) {
  auto value = fields.optional(key);
  return value && value->is_null() ? std::nullopt : value;
}

template <Worded Word>
std::optional<Word> word_in(Fields& fields, std::string_view key) {
  const auto value = given(fields, key);
  return value ? std::optional(value->word<Word>()) : std::nullopt;
}

bool flag_in(Fields& fields, std::string_view key) {
  const auto value = given(fields, key);
  return value && value->boolean();
}

int steps_in(Fields& fields) {
  const auto value = given(fields, "steps");
  return value ? value->integer(-furthest_step, furthest_step) : 0;
}

std::string id_in(Fields& fields, std::string_view key) {
  return fields.required(key).text(1, longest_id);
}

Cards cards_in(Fields& fields, std::string_view key, std::size_t fewest = 1, std::size_t most = most_cards) {
  Cards cards;
  for (const Value& card : fields.required(key).list(fewest, most)) cards.push_back(card.text(1, longest_id));
  return cards;
}

Force force_in(Fields& fields) {
  Force force{cards_in(fields, "cards")};
  if (const auto doubled = given(fields, "doubled")) force.doubled = doubled->text(1, longest_id);
  return force;
}

struct CommandWriter {
  Json operator()(const Move& move) const {
    return {{"do", "move"},
            {"card", move.card},
            {"figure", move.figure},
            {"steps", move.steps},
            {"with", move.with}};
  }
  Json operator()(const Play& play) const {
    return {{"do", "play"},
            {"card", play.card},
            {"figure", play.figure},
            {"steps", play.steps},
            {"die", play.die}};
  }
  Json operator()(const EndTurn& end) const { return {{"do", "end_turn"}, {"first", end.first}}; }
  Json operator()(const Propose& offer) const {
    return {{"do", "offer"}, {"to", offer.to}, {"give", offer.give}, {"pay", offer.pay}};
  }
  Json operator()(const Accept& accept) const { return {{"do", "accept"}, {"give", accept.give}}; }
  Json operator()(const Fight& fight) const {
    return {{"do", "fight"}, {"cards", fight.force.cards}, {"doubled", fight.force.doubled}};
  }
  Json operator()(const Strike& strike) const {
    return {{"do", "strike"}, {"card", strike.card}, {"doubled", strike.doubled}};
  }
  Json operator()(const Surrender& surrender) const {
    return {{"do", "surrender"}, {"figure", surrender.figure}};
  }
  Json operator()(const Ransom& ransom) const {
    return {{"do", "ransom"}, {"figure", ransom.figure}, {"cards", ransom.cards}};
  }
  Json operator()(const Treasure& treasure) const { return {{"do", "treasure"}, {"cards", treasure.cards}}; }
  Json operator()(const Pass& /*pass*/) const { return {{"do", "pass"}}; }
};

}  // namespace

Command read_command(std::string_view verb, Fields& fields) {
  if (verb == "move") {
    return Move{fields.required("card").integer(0, 3), word_in<FigureId>(fields, "figure"), steps_in(fields),
                word_in<FigureId>(fields, "with")};
  }
  if (verb == "play") {
    return Play{id_in(fields, "card"), word_in<FigureId>(fields, "figure"), steps_in(fields),
                flag_in(fields, "die")};
  }
  if (verb == "end_turn") return EndTurn{word_in<Deck>(fields, "first")};
  if (verb == "offer") {
    return Propose{id_in(fields, "to"), id_in(fields, "give"),
                   cards_in(fields, "pay", trade_price, trade_price)};
  }
  if (verb == "accept") return Accept{id_in(fields, "give")};
  if (verb == "fight") return Fight{force_in(fields)};
  if (verb == "strike") return Strike{id_in(fields, "card"), flag_in(fields, "doubled")};
  if (verb == "surrender") return Surrender{fields.required("figure").word<FigureId>()};
  if (verb == "ransom") return Ransom{fields.required("figure").word<FigureId>(), cards_in(fields, "cards")};
  if (verb == "treasure") return Treasure{cards_in(fields, "cards")};
  if (verb == "pass") return Pass{};
  throw BadInput("unknown verb " + shorten(verb, longest_id));
}

Json write_command(const Command& command) {
  return std::visit(CommandWriter{}, command);
}

}  // namespace heraldo::quest
