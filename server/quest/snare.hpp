#pragma once

#include <vector>

#include "quest/commands.hpp"
#include "quest/scene.hpp"

namespace heraldo::quest {

// The fighters that free a captive must add up to this or more.
inline constexpr int ransom_price = 20;

// Applies the revealed snare, or asks whom it takes.
void spring_snare(Scene& scene);

// The figures that the revealed snare could take.
Party snare_victims(const Pack& pack, const Table& table);

// The cheapest ransom for each of the player's captives, if the hand can pay it.
std::vector<Ransom> affordable_ransoms(const Outlook& outlook);

}  // namespace heraldo::quest
