#include "heroes/replay/odds.hpp"

#include <algorithm>

namespace heraldo::heroes {
namespace {

// How one's own faces fare against one face of the rival.
struct Faces {
  int winning = 0;
  int tying = 0;
  int losing = 0;
};

Faces faces_against(int rival, int lead, int sides) {
  const int tying_face = rival - lead;
  const int winning = std::clamp(sides - tying_face, 0, sides);
  const int losing = std::clamp(tying_face - 1, 0, sides);
  return {winning, sides - winning - losing, losing};
}

// A tie starts the round again, so only the rounds that do not tie count.
template <class Wins>
double chance_over_rounds(int lead, int sides, Wins wins) {
  double won = 0;
  int untied = 0;
  for (int rival = 1; rival <= sides; ++rival) {
    const Faces faces = faces_against(rival, lead, sides);
    won += wins(faces);
    untied += faces.winning + faces.losing;
  }
  return won / untied;
}

double plain_odds(int lead, int sides) {
  return chance_over_rounds(lead, sides, [](const Faces& faces) { return faces.winning; });
}

// A second die that ties leads to new rounds with the skill spent.
double leader_odds(int lead, int sides) {
  const double spent = plain_odds(lead, sides);
  return chance_over_rounds(lead, sides, [&](const Faces& faces) {
    return faces.winning + faces.losing * (faces.winning + faces.tying * spent) / sides;
  });
}

}  // namespace

double attacker_odds(int lead, int sides, Leader leader) {
  if (leader == Leader::attacker) return leader_odds(lead, sides);
  if (leader == Leader::defender) return 1 - leader_odds(-lead, sides);
  return plain_odds(lead, sides);
}

}  // namespace heraldo::heroes
