#include <bitset>

#include "heroes/rules/steps.hpp"

namespace heraldo::heroes {
namespace {

// Heroes who go to one side together.
using Party = std::vector<const Hero*>;

std::vector<Party> gather_parties(const State& state) {
  std::vector<Party> parties;
  for (const Hero& hero : state.heroes) {
    if (hero.status == Status::removed) continue;
    Party* party = find_where(parties, [&](const Party& each) {
      return hero.wish.group && each.front()->wish.group == hero.wish.group;
    });
    if (party == nullptr) party = &parties.emplace_back();
    party->push_back(&hero);
  }
  return parties;
}

// A party follows the first of its members who has a side. Returns whether one had.
bool follow_given_side(const Party& party, std::map<HeroId, Side>& sides) {
  for (const Hero* hero : party) {
    if (hero->wish.side) sides.try_emplace(hero->id, *hero->wish.side);
  }
  const auto* first = find_where(party, [&](const Hero* hero) { return sides.contains(hero->id); });
  if (first == nullptr) return false;
  for (const Hero* hero : party) sides.try_emplace(hero->id, sides.at((*first)->id));
  return true;
}

void shuffle_parties(Play& play, std::vector<Party>& parties) {
  for (int count = size_of(parties); count > 1; --count) {
    std::swap(parties[count - 1], parties[play.roll({"deal", count, count}) - 1]);
  }
}

int people_in(const Party& party, const HeadCounts& people) {
  int sum = 0;
  for (const Hero* hero : party) sum += people_playing(*hero, people);
  return sum;
}

// Which parties `side` should take to come nearest to half of `twice_wanted` more people.
void share_out(const std::vector<Party>& parties, const HeadCounts& people, Side side, int twice_wanted,
               std::map<HeroId, Side>& sides) {
  constexpr int most_people = most_heroes * largest_patrol;
  // sums[n] marks every number of people that some of the first n parties add up to.
  std::vector<std::bitset<most_people + 1>> sums{1};
  for (const Party& party : parties) sums.push_back(sums.back() | sums.back() << people_in(party, people));

  int left = 0;
  for (int sum = 1; sum <= most_people; ++sum) {
    if (sums.back()[sum] && std::abs(2 * sum - twice_wanted) < std::abs(2 * left - twice_wanted)) left = sum;
  }
  for (std::size_t count = parties.size(); count > 0; --count) {
    const Party& party = parties[count - 1];
    const bool needed = !sums[count - 1][left];
    if (needed) left -= people_in(party, people);
    for (const Hero* hero : party) sides[hero->id] = needed ? side : enemy_of(side);
  }
}

}  // namespace

std::map<HeroId, Side> deal_sides(Play& play, std::map<HeroId, Side> given, const HeadCounts& people) {
  std::vector<Party> parties = gather_parties(play.state());
  std::erase_if(parties, [&](const Party& party) { return follow_given_side(party, given); });
  if (parties.empty()) return given;

  shuffle_parties(play, parties);
  const Side smaller = play.roll({"smaller_side", 0, 2}) == 1 ? Side::good : Side::evil;
  int all = 0;
  int has = 0;
  for (const Hero& hero : play.state().heroes) {
    const int count = people_playing(hero, people);
    all += count;
    if (given.contains(hero.id) && given.at(hero.id) == smaller) has += count;
  }
  // Without patrols the half is rounded down, as in the logs that must still verify.
  if (people.empty()) all -= all % 2;
  share_out(parties, people, smaller, all - 2 * has, given);
  return given;
}

}  // namespace heraldo::heroes
