#pragma once

#include "heroes/model/skill.hpp"
#include "roster/grid.hpp"

// What people write for sides and skills, in English and Spanish.

namespace heraldo::roster {

// Empty, or a way to say so: "-", "n/a", "cualquiera".
bool says_nothing(const Cell& cell);

std::optional<heroes::Side> side_named(const Cell& cell);

// The one side that a header speaks of, among other words: "Habilidades si Bien".
std::optional<heroes::Side> side_mentioned(const Cell& cell);

// Every skill in the cell, however they are separated. Empty if any word of it is not a skill's.
std::vector<heroes::SkillKey> skills_named(const Cell& cell);
// Of a skill that the cell names. None for a neutral one.
std::optional<heroes::Side> side_of_skill(const Cell& cell, const heroes::SkillKey& skill);

bool names_side_or_skill(const Cell& cell);

// A number, a date, a phone or an email address.
bool is_figure_or_contact(const Cell& cell);

bool could_be_a_name(const Cell& cell);

// Under a header that is itself a side or a skill.
bool is_ticked(const Cell& cell);

}  // namespace heraldo::roster
