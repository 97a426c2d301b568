#include "heroes/model/theme.hpp"

namespace heraldo::heroes {
namespace {

void gather_icons(std::vector<Icon>& icons, const Term& term) {
  if (term.icon) icons.push_back(*term.icon);
}

template <class T, const auto& Keys>
void gather_icons(std::vector<Icon>& icons, const Themed<T, Keys>& all) {
  for (const auto& [key, each] : all.by_key) gather_icons(icons, each);
}

}  // namespace

void Term::read(const Value& value) {
  merge_parts(value, *this);
}

void SideTerm::read(const Value& value) {
  merge_parts(value, *this);
}

void Colour::read(const Value& value) {
  assign(value.json().is_string() ? value.json().get<std::string>() : "");
  if (size() == 7 && front() == '#' && find_first_not_of("0123456789abcdefABCDEF", 1) == npos) return;
  throw Misfit(value.path() + " must be a colour such as \"#1b4f9c\": # and six hexadecimal digits",
               {{"misfit", "colour"}, {"path", value.path()}});
}

void Theme::read(const Value& value) {
  if (value.is_null()) {
    *this = Theme();
  } else {
    merge_parts(value, *this);
  }
}

std::vector<Icon> Theme::icons() const {
  std::vector<Icon> found;
  const auto gather = [&](const auto&... groups) { ((groups ? gather_icons(found, *groups) : void()), ...); };
  gather(sides, cities, creatures, buildings, skills, things);
  return found;
}

}  // namespace heraldo::heroes
