#pragma once

#include <vector>

#include "core/json_writer.hpp"
#include "core/view.hpp"
#include "heroes/model/state.hpp"

// Which parts a view has, who sees each, and when one changes.

namespace heraldo::heroes {

// Every part without `earlier`; with it, at least those that differ.
std::vector<Part> parts_of(const State& state, const State* earlier);
// A marshal acts for any hero, and so gets the `can` and the `battle` of each.
std::vector<Part> parts_for_marshals(const std::vector<Part>& parts);
Sight sight_of_part(const State& state, const Part& part, const Viewer& viewer);
void write_part(JsonWriter& out, const State& state, const Part& part, Sight sight);

}  // namespace heraldo::heroes
