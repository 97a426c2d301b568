#include "field/park/candidates.hpp"

#include <algorithm>

#include "core/lists.hpp"

namespace heraldo::field {
namespace {

class CandidateRater {
 public:
  CandidateRater(const WalkGraph& graph, Clearance clearance)
      : graph_(&graph),
        scale_(std::sqrt(graph.zones.walkable.area())),
        slack_(clearance == Clearance::roomy ? std::min(2.0, scale_ / 40) : elbow_room),
        outline_(SegmentIndex::of_rings({graph.site.outline})) {}

  double slack() const { return slack_; }

  Candidate describe(int node, Waypoint waypoint) const {
    const TerrainZones& zones = graph_->zones;
    const Point at = waypoint.at;
    const double edge_band = 0.085 * scale_;
    const double crowd_room = 0.05 * scale_;
    Candidate candidate{.node = node,
                        .at = at,
                        .in_cover = zones.cover.covers(at),
                        .difficult = waypoint.difficult,
                        .to_wall = zones.walls.distance_to(at, crowd_room),
                        .to_difficult_border = zones.difficult_borders.distance_to(at, crowd_room),
                        .edginess = 1 - outline_.distance_to(at, edge_band) / edge_band};
    candidate.in_the_way = candidate.to_wall < slack() || zones.crossings.covers(at);
    candidate.tightness = candidate.in_the_way
                              ? 4
                              : 1 - std::min(candidate.to_wall, candidate.to_difficult_border) / crowd_room;
    return candidate;
  }

  bool suits_a_mine(const Candidate& candidate, double margin) const {
    return !candidate.in_cover && std::min(candidate.to_wall, candidate.to_difficult_border) >= margin &&
           (graph_->site.field_fights || graph_->site.in_reach(candidate.at, margin));
  }

  bool is_open(const Candidate& candidate, double margin) const {
    return suits_a_mine(candidate, margin) && graph_->site.in_reach(candidate.at, margin);
  }

 private:
  const WalkGraph* graph_;
  double scale_;
  double slack_;
  SegmentIndex outline_;
};

}  // namespace

Candidates Candidates::with_firm_open_ground() const {
  Candidates firm = *this;
  const auto is_difficult = [](const Candidate& candidate) { return candidate.difficult; };
  std::erase_if(firm.open, is_difficult);
  std::erase_if(firm.for_mines, is_difficult);
  firm.area_for_mines *= 1.0 * size_of(firm.for_mines) / size_of(for_mines);
  firm.firm_only = true;
  return firm;
}

Candidates Candidates::with_halfway_points(const WalkGraph& graph, const HomeWalks& walks) const {
  const CandidateRater rater(graph, clearance);
  const auto lead = [&](int node) { return walks.west.to_node(node) - walks.east.to_node(node); };
  Candidates more = *this;
  for (int node = 0; node < size_of(graph.nodes); ++node) {
    if (!graph.reachable[node] || lead(node) >= 0) continue;
    for (const Link& link : graph.links[node]) {
      if (lead(link.to) < 0) continue;
      const Point from = graph.nodes[node].at;
      const Point at = from + (graph.nodes[link.to].at - from) * (lead(node) / (lead(node) - lead(link.to)));
      const auto waypoint = graph.zones.waypoint_at(rounded(at));
      if (!waypoint || (firm_only && waypoint->difficult)) continue;
      const Candidate candidate = rater.describe(Candidate::off_graph, *waypoint);
      if (!rater.is_open(candidate, rater.slack() / 2)) continue;
      more.open.push_back(candidate);
      more.for_mines.push_back(candidate);
      break;
    }
  }
  return more;
}

Candidates find_candidates(const WalkGraph& graph, Clearance clearance) {
  const CandidateRater rater(graph, clearance);
  const double node_area = graph.zones.walkable.area() / graph.even;
  Candidates candidates{.clearance = clearance};
  for (int node = 0; node < graph.inland; ++node) {
    const Candidate candidate = rater.describe(node, graph.nodes[node]);
    if (!graph.reachable[node] || candidate.in_the_way) continue;
    if (rater.is_open(candidate, rater.slack())) candidates.open.push_back(candidate);
    const bool suits_a_mine = rater.suits_a_mine(candidate, rater.slack());
    if (suits_a_mine) candidates.for_mines.push_back(candidate);
    if (node >= graph.even) continue;
    if (candidate.to_difficult_border >= rater.slack() / 4) candidates.anywhere.push_back(candidate);
    candidates.area += node_area;
    candidates.area_for_mines += suits_a_mine ? node_area : 0;
  }
  candidates.area_for_mines = std::max(candidates.area_for_mines, node_area);
  return candidates;
}

}  // namespace heraldo::field
