#include "heroes/json/commands_json.hpp"

namespace heraldo::heroes {
namespace {

// The rules know how many mines there are, and how many sides a die has.
constexpr int any_count = 1000;

Tier read_tier(const Value& value) {
  return value.integer(1, top_tier);
}

template <Worded E>
void read_word_if_given(Fields& fields, std::string_view key, E& word) {
  if (const auto given = fields.optional(key)) word = given->word<E>();
}

void read_own(Fields& fields, TakeResource& command) {
  command.mine = fields.required("mine").integer(1, any_count);
}

void read_own(Fields& fields, PickSkill& command) {
  command.skill = fields.required("skill").word<Skill>();
}

void read_own(Fields& fields, Move& command) {
  command.tier = read_tier(fields.required("tier"));
  command.to = fields.required("to").word<Force>();
}

void read_own(Fields& fields, Give& command) {
  command.what = fields.required("what").word<Goods>();
  const auto tier = command.what == Goods::regiment ? fields.required("tier") : fields.optional("tier");
  if (tier) command.tier = read_tier(*tier);
  read_word_if_given(fields, "from", command.from);
}

void read_own(Fields& fields, Recruit& command) {
  command.tier = read_tier(fields.required("tier"));
  read_word_if_given(fields, "to", command.to);
}

void read_own(Fields& fields, Build& command) {
  command.building = fields.required("building").word<Building>();
}

void read_own(Fields& fields, Deposit& command) {
  if (const auto count = fields.optional("count")) command.count = count->integer(1, any_count);
}

void read_own(Fields& fields, Entrench& command) {
  if (const auto relieve = fields.optional("relieve")) command.relieve = relieve->boolean();
}

void read_own(Fields& fields, Use& command) {
  command.skill = fields.required("skill").word<Skill>();
  read_word_if_given(fields, "what", command.what);
  if (command.what == Goods::regiment) throw BadInput("what must be artifact or resource");
}

void read_own(Fields& fields, Choose& command) {
  if (const auto question = fields.optional("question")) command.question = question->text(1, 64);
  if (const auto flee = fields.optional("flee")) command.flee = flee->boolean();
  if (const auto tier = fields.optional("tier")) command.tier = read_tier(*tier);
  if (const auto roll = fields.optional("roll")) command.roll = roll->integer(1, any_count);
  const auto deploy = fields.optional("deploy");
  if (!deploy) return;
  command.deploy.emplace();
  for (const Value& item : deploy->list(0, top_tier)) {
    if (contains(*command.deploy, read_tier(item))) deploy->reject("a list of different tiers");
    command.deploy->push_back(read_tier(item));
  }
}

}  // namespace

HeroId read_hero_id(const Value& value) {
  return value.text(1, 64);
}

void read_command(Fields& fields, HeroCommand& command) {
  const auto read = [&](auto& typed) {
    if constexpr (requires { typed.city; }) typed.city = fields.required("city").word<CityId>();
    if constexpr (requires { typed.target; }) typed.target = read_hero_id(fields.required("target"));
    if constexpr (requires { typed.pay; }) read_word_if_given(fields, "pay", typed.pay);
    if constexpr (requires { read_own(fields, typed); }) read_own(fields, typed);
  };
  std::visit(read, command);
}

}  // namespace heraldo::heroes
