#include "heroes/json/commands_json.hpp"

namespace heraldo::heroes {
namespace {

void write_answer(Json& json, const Choose& answer) {
  if (answer.question) json["question"] = *answer.question;
  if (answer.flee) json["flee"] = *answer.flee;
  if (answer.deploy) json["deploy"] = *answer.deploy;
  if (answer.tier) json["tier"] = *answer.tier;
  if (answer.roll) json["roll"] = *answer.roll;
}

template <class Command>
void write_fields(Json& json, const Command& command) {
  if constexpr (requires { command.city; }) json["city"] = command.city;
  if constexpr (requires { command.target; }) json["target"] = command.target;
  if constexpr (requires { command.mine; }) json["mine"] = command.mine;
  if constexpr (requires { command.skill; }) json["skill"] = command.skill;
  if constexpr (requires { command.tier; }) json["tier"] = command.tier;
  if constexpr (requires { command.to; }) json["to"] = command.to;
  if constexpr (requires { command.what; }) json["what"] = command.what;
  if constexpr (requires { command.from; }) json["from"] = command.from;
  if constexpr (requires { command.building; }) json["building"] = command.building;
  if constexpr (requires { command.relieve; }) json["relieve"] = command.relieve;
}

}  // namespace

Json write_command(const HeroCommand& command, const HouseRules& rules) {
  const auto write = [&]<class Command>(const Command& typed) {
    Json json{{"do", Command::verb}};
    if constexpr (std::is_same_v<Command, Choose>) {
      write_answer(json, typed);
    } else {
      write_fields(json, typed);
    }
    if (!rules.loose_resources) return json;
    if constexpr (requires { typed.pay; }) json["pay"] = typed.pay;
    if constexpr (requires { typed.count; }) json["count"] = typed.count;
    return json;
  };
  return std::visit(write, command);
}

}  // namespace heraldo::heroes
