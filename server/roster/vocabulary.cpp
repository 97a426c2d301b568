#include "roster/vocabulary.hpp"

#include <map>
#include <set>
#include <sstream>

#include "core/messages.hpp"
#include "roster/own_words.hpp"

namespace heraldo::roster {
namespace {

using heroes::Side;
using heroes::Skill;
using heroes::SkillKey;
using heroes::operator""_skill;

// What people write besides a skill's key and its name in each language.
constexpr auto other_spellings = std::to_array<std::pair<Skill, std::string_view>>({
    {"necromancy"_skill, "necromancia"},
    {"ambush"_skill, "emboscada"},
    {"theft"_skill, "robar"},
    {"shadows"_skill, "shadow cloak|manto de sombra|manto|sombras"},
    {"offense"_skill, "offence"},
    {"armorer"_skill, "armourer"},
    {"tactics"_skill, "tacticas"},
    {"ballistics"_skill, "asedio"},
    {"siege_defense"_skill,
     "siege defence|siegedefense|resistencia al sitio|resistencia sitio|resistencia de asedio|"
     "resistencia al asedio|defensa de asedio"},
    {"spying"_skill, "spies|spy|espia|espionaje"},
    {"first_aid"_skill, "firstaid"},
});

std::map<Words, SkillKey> all_spellings() {
  std::map<Words, SkillKey> spellings;
  for (const Skill skill : every<Skill>()) {
    spellings.emplace(words_in(word_of(skill)), skill);
    for (const Language& language : languages()) {
      spellings.emplace(words_in(language.say("skills." + name_of(skill) + ".name")), skill);
    }
  }
  for (const auto& [skill, choices] : other_spellings) {
    std::istringstream list{std::string(choices)};
    for (std::string choice; std::getline(list, choice, '|');) spellings.emplace(words_in(choice), skill);
  }
  return spellings;
}

// The longest name wins: "resistencia de sitio" is not "resistencia". Among equals, the game's own does.
std::optional<SkillKey> take_skill(const Cell& cell, Words::const_iterator& next) {
  static const std::map<Words, SkillKey> books = all_spellings();
  std::optional<SkillKey> found;
  std::ptrdiff_t length = 0;
  const auto look_in = [&](const std::map<Words, SkillKey>& spellings) {
    for (const auto& [name, skill] : spellings) {
      if (std::ssize(name) <= length || std::ssize(name) > cell.words.end() - next) continue;
      if (!std::equal(name.begin(), name.end(), next)) continue;
      found = skill;
      length = std::ssize(name);
    }
  };
  if (cell.own != nullptr) look_in(cell.own->skills);
  look_in(books);
  next += length;
  return found;
}

std::optional<Side> own_side_named(const Cell& cell) {
  if (cell.own == nullptr || cell.own->sides.empty()) return std::nullopt;
  const auto found = cell.own->sides.find(gist(cell.words));
  return found == cell.own->sides.end() ? std::nullopt : std::optional(found->second);
}

std::set<Side> own_sides_mentioned(const Cell& cell) {
  std::set<Side> sides;
  if (cell.own == nullptr) return sides;
  const Words words = gist(cell.words);
  for (const auto& [name, side] : cell.own->sides) {
    const auto found = std::search(words.begin(), words.end(), name.begin(), name.end());
    if (!name.empty() && found != words.end()) sides.insert(side);
  }
  return sides;
}

std::optional<Side> side_of_word(std::string_view word) {
  if (is_one_of(word, "good|bien|bueno|buena|buenos|buenas")) return Side::good;
  if (is_one_of(word, "evil|bad|mal|malo|mala|malos|malas|malvado|malvados")) return Side::evil;
  return std::nullopt;
}

}  // namespace

bool says_nothing(const Cell& cell) {
  if (cell.words.empty()) return cell.text.find_first_not_of("-–—_.?¿/* ") == std::string::npos;
  return is_one_of(
      cell.phrase(),
      "n a|na|n d|null|nan|none|any|either|random|tbd|unassigned|no preference|ninguno|ninguna|nada|"
      "cualquiera|indiferente|da igual|me da igual|azar|al azar|aleatorio|aleatoria|sorteo|"
      "sin bando|sin asignar|sin elegir|sin decidir|por decidir|pendiente");
}

std::optional<Side> side_mentioned(const Cell& cell) {
  const std::set<Side> own = own_sides_mentioned(cell);
  if (!own.empty()) return own.size() == 1 ? std::optional(*own.begin()) : std::nullopt;
  std::optional<Side> named;
  for (const std::string& word : cell.words) {
    const auto side = side_of_word(word);
    if (side && named && side != named) return std::nullopt;
    if (side) named = side;
  }
  return named;
}

std::optional<Side> side_named(const Cell& cell) {
  if (const auto side = own_side_named(cell)) return side;
  const bool says_no_more = std::ranges::all_of(cell.words, [](const std::string& word) {
    return side_of_word(word) || is_one_of(word, "the|side|team|of|el|los|del|de|bando|equipo|lado");
  });
  return says_no_more ? side_mentioned(cell) : std::nullopt;
}

std::optional<Side> side_of_skill(const Cell& cell, const SkillKey& skill) {
  const auto of_the_book = from_word<Skill>(skill);
  return of_the_book ? side_of(*of_the_book) : cell.own->sides_of_own_skills.at(skill);
}

std::vector<SkillKey> skills_named(const Cell& cell) {
  std::vector<SkillKey> skills;
  for (auto next = cell.words.begin(); next != cell.words.end();) {
    if (const auto skill = take_skill(cell, next)) {
      skills.push_back(*skill);
    } else if (!is_one_of(*next++, "and|y|e")) {
      return {};
    }
  }
  return skills;
}

bool names_side_or_skill(const Cell& cell) {
  return side_named(cell) || !skills_named(cell).empty();
}

bool is_figure_or_contact(const Cell& cell) {
  return cell.text.find('@') != std::string::npos ||
         (!cell.words.empty() && std::ranges::all_of(cell.words, is_number));
}

bool could_be_a_name(const Cell& cell) {
  return !is_figure_or_contact(cell) && !is_one_of(cell.phrase(), "si|no|yes|x|true|false");
}

bool is_ticked(const Cell& cell) {
  return !says_nothing(cell) && !is_one_of(cell.phrase(), "no|n|0|false|falso");
}

}  // namespace heraldo::roster
