#pragma once

#include "core/outcome.hpp"
#include "core/reader.hpp"
#include "heroes/rules/commands.hpp"
#include "heroes/rules/denial.hpp"
#include "heroes/rules/referee_commands.hpp"

// The readers throw BadInput, and leave it to the caller to `finish` the fields.

namespace heraldo::heroes {

// The command that a verb names, with its fields yet to be read.
template <class Variant, std::size_t index = 0>
std::optional<Variant> blank_command(std::string_view verb) {
  if constexpr (index == std::variant_size_v<Variant>) {
    return std::nullopt;
  } else {
    using Command = std::variant_alternative_t<index, Variant>;
    return Command::verb == verb ? Variant(Command{}) : blank_command<Variant, index + 1>(verb);
  }
}

void read_command(Fields& fields, HeroCommand& command);
void read_command(Fields& fields, RefereeCommand& command);

// `do` and its fields, as a phone would send them.
Json write_command(const HeroCommand& command, const HouseRules& rules);

HeroId read_hero_id(const Value& value);
HoldingsChange read_holdings(Fields& fields);
CityChange read_city_change(Fields& fields);

Refusal to_refusal(const Denial& denial);

}  // namespace heraldo::heroes
