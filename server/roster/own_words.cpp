#include "roster/own_words.hpp"

#include <set>

namespace heraldo::roster {
namespace {

std::vector<Words> spellings_of(const std::optional<heroes::TermText>& text) {
  std::vector<Words> spellings;
  if (!text) return spellings;
  for (const auto& [language, each] : text->texts) spellings.push_back(words_in(each));
  return spellings;
}

std::set<Words> gists_of(const heroes::Theme& theme, heroes::Side side) {
  const heroes::SideTerm term = term_for(theme.sides, word_of(side));
  std::set<Words> gists;
  for (const auto& text : {term.name, term.plural}) {
    for (const Words& name : spellings_of(text)) {
      if (!name.empty()) gists.insert(gist(name));
    }
  }
  return gists;
}

}  // namespace

OwnWords::OwnWords(const heroes::HouseRules& rules) {
  for (const heroes::Side side : every<heroes::Side>()) {
    const std::set<Words> enemys = gists_of(rules.theme, enemy_of(side));
    for (const Words& name : gists_of(rules.theme, side)) {
      // A name that both sides have tells neither.
      if (!enemys.contains(name)) sides.emplace(name, side);
    }
  }
  for (const heroes::Skill skill : every<heroes::Skill>()) {
    for (const Words& name : spellings_of(term_for(rules.theme.skills, word_of(skill)).name)) {
      skills.emplace(name, skill);
    }
  }
  for (const auto& [key, skill] : rules.own_skills.by_key) {
    for (const auto& [language, name] : skill.name.texts) skills.emplace(words_in(name), key);
    sides_of_own_skills.emplace(key, skill.side);
  }
  // Last, since a skill that was renamed keeps a key that may be another's name by now.
  for (const auto& [key, skill] : rules.own_skills.by_key) skills.emplace(words_in(key), key);
}

Words gist(const Words& words) {
  Words kept;
  for (std::string word : words) {
    if (is_one_of(word, "the|side|team|of|el|la|los|las|del|de|bando|equipo|lado")) continue;
    if (word.size() > 3 && word.ends_with('s')) word.pop_back();
    if (word.size() > 3 && word.ends_with('e')) word.pop_back();
    kept.push_back(std::move(word));
  }
  return kept.empty() ? words : kept;
}

}  // namespace heraldo::roster
