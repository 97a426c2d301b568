#pragma once

#include <map>

#include "core/icon.hpp"
#include "core/localised.hpp"
#include "core/schema.hpp"
#include "heroes/model/skill.hpp"

// The skills that an organiser adds to a game.

namespace heraldo::heroes {

inline constexpr std::size_t most_own_skills = 24;

// With no name it goes by its key, and with no bonus it is left to the referee.
struct OwnSkill {
  Localised<40> name;
  LocalisedParagraphs<300> text;
  std::optional<Icon> icon;
  std::optional<Side> side;
  Whole<-20, 20> bonus = 0;
  List<When, 0, count_of<When>> when;
  std::optional<Per> per;

  SkillRow row(std::string_view key) const;
};
HERALDO_SETTINGS(OwnSkill, name, text, icon, side, bonus, when, per)

// In the order of their keys, whatever the order in which they were written.
struct OwnSkills {
  std::map<std::string, OwnSkill> by_key;

  // Over those that are there. A null removes one.
  void read(const Value& value);
  static Json schema(Schemas& schemas);

  friend void to_json(Json& out, const OwnSkills& skills) { out = skills.by_key; }
  friend void from_json(const Json& in, OwnSkills& skills) { in.get_to(skills.by_key); }
};

}  // namespace heraldo::heroes
