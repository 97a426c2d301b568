#pragma once

#include <vector>

#include "field/park/fairness.hpp"

namespace heraldo::field {

// Where something may be put.
struct Candidate {
  static constexpr int off_graph = -1;

  int node = 0;
  Point at;
  bool in_cover = false;
  bool difficult = false;
  // On a bridge, or hard against a wall.
  bool in_the_way = false;
  // Both stop counting a few paces out.
  double to_wall = 0;
  double to_difficult_border = 0;
  // From 0, well inside the field, to 1 on its outline.
  double edginess = 0;
  // From 0, with room for a crowd around it, to 1 against a wall or a thicket; more if in the way.
  double tightness = 0;

  Efforts efforts(const HomeWalks& walks) const {
    return node == off_graph ? walks.to(at) : walks.to_node(node);
  }
  Efforts efforts_on_grid(const HomeWalks& walks) const {
    return node == off_graph ? walks.on_grid_to(at) : walks.on_grid_to_node(node);
  }
};

// How far a candidate keeps from walls, cover and the edge of the Wi-Fi. Roomy, a prop put down a pace from
// its mark is still on the right ground. Tight is for a site that allows no better.
enum class Clearance { roomy, tight };

struct Candidates {
  Clearance clearance = Clearance::roomy;
  // For stars and artifacts.
  std::vector<Candidate> anywhere;
  // For cities: out of cover, and in reach of the Wi-Fi.
  std::vector<Candidate> open;
  // The same, and with field fights those out of reach too.
  std::vector<Candidate> for_mines;
  double area = 0;
  double area_for_mines = 0;
  bool firm_only = false;

  bool has_room_for(int mines) const { return open.size() >= 3 && mines + 3 <= std::ssize(for_mines); }
  Candidates with_firm_open_ground() const;
  // With open candidates exactly as far from one home as from the other, which may be a bridge and nowhere
  // else.
  Candidates with_halfway_points(const WalkGraph& graph, const HomeWalks& walks) const;
};

// Any of its lists may be empty.
Candidates find_candidates(const WalkGraph& graph, Clearance clearance);

}  // namespace heraldo::field
