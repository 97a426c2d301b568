#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "heroes/model/skill.hpp"
#include "roster/problem.hpp"

// The list of players, from a spreadsheet as people save or paste it.

namespace heraldo::roster {

inline constexpr std::size_t largest_roster = std::size_t{1} << 20U;
inline constexpr int skills_by_the_book = 2;

struct Player {
  int row = 0;
  std::string name;
  std::optional<heroes::Side> side;
  std::vector<heroes::Skill> skills;
  std::optional<std::string> group;
};

// A player whose row has a problem is listed with the part that was clear.
struct Roster {
  std::vector<Player> players;
  std::vector<Problem> problems;

  bool is_clear() const;
};

// Takes any bytes. What cannot be understood comes back as a problem.
Roster read_roster(std::string_view bytes, int most_skills = skills_by_the_book);

}  // namespace heraldo::roster
