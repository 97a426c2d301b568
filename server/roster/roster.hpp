#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/describe.hpp"
#include "heroes/model/hero.hpp"
#include "roster/own_words.hpp"
#include "roster/problem.hpp"

// The list of players, from a spreadsheet as people save or paste it.

namespace heraldo::roster {

inline constexpr std::size_t largest_roster = std::size_t{1} << 20U;
inline constexpr int skills_by_the_book = 2;

struct Player {
  int row = 0;
  std::string name;
  std::optional<heroes::Side> side;
  std::vector<heroes::SkillKey> skills;
  std::optional<std::string> group;
  heroes::SkillsBySide skills_by_side;  // for a player whose side is left to the deal
  std::vector<std::string> ignored;     // what the row has in the columns that were not read
  std::optional<std::string> patrol;
  std::string note;
  bool note_is_cut = false;
};

// What a column is read as. One of ticks is headed by a side or a skill.
HERALDO_ENUM(Meaning, ignored, name, side, skills, good_skills, evil_skills, group, ticks, note, patrol)

struct Column {
  std::string header;  // may be empty
  std::string sample;  // the first thing under it
  Meaning meaning{};
};
HERALDO_STRUCT(Column, header, sample, meaning)

// A player whose row has a problem is listed with the part that was clear.
struct Roster {
  std::vector<Player> players;
  std::vector<Problem> problems;
  std::vector<Column> columns;  // those that hold anything, of each section in turn

  bool is_clear() const;
  void report(ProblemKind kind, int row, std::string_view value = "");
};

// Takes any bytes. What cannot be understood comes back as a problem. `meanings`, if there are any, are
// the referee's for the `columns` of an earlier reading.
Roster read_roster(std::string_view bytes, int most_skills = skills_by_the_book,
                   const std::vector<Meaning>& meanings = {}, const OwnWords& own = {});

}  // namespace heraldo::roster
