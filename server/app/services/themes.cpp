#include "app/services/themes.hpp"

#include "app/services/files.hpp"

namespace heraldo::app {
namespace {

field::OwnSign sign_of(const heroes::Term& term, const Language& language) {
  const std::string name = term.name ? term.name->in(language.code) : "";
  return {name, term.plural ? term.plural->in(language.code) : name, term.icon ? term.icon->outline() : ""};
}

}  // namespace

heroes::HouseRules heroes_rules_of(const Game& game) {
  const Json rules = game.house_rules();
  return rules.contains("theme") ? rules.get<heroes::HouseRules>() : heroes::HouseRules();
}

heroes::HouseRules heroes_rules_in_file(const std::string& path) {
  if (path.empty()) return {};
  Json rules = read_json_file(path, largest_house_rules);
  if (rules.is_object()) {
    rules.erase("events");
    rules.erase("guardians");
  }
  return blaming_file(path, [&] { return heroes::read_house_rules(Value(rules)); });
}

field::Naming park_naming(const heroes::Theme& theme, const Language& language) {
  field::Naming naming;
  for (const field::City city : every<field::City>()) {
    naming.cities[city] = sign_of(term_for(theme.cities, word_of(city)), language);
  }
  for (const field::Prop prop : every<field::Prop>()) {
    naming.props[prop] = sign_of(term_for(theme.things, word_of(prop)), language);
  }
  return naming;
}

}  // namespace heraldo::app
