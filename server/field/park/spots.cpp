#include "field/park/spots.hpp"

#include <algorithm>

#include "core/lists.hpp"

namespace heraldo::field {
namespace {

class Spotter {
 public:
  Spotter(const Mesh& mesh, Clearance clearance)
      : mesh_(&mesh),
        scale_(std::sqrt(mesh.ground.walkable.area())),
        slack_(clearance == Clearance::roomy ? std::min(2.0, scale_ / 40) : elbow_room),
        outline_(SegmentIndex::of_rings({mesh.site.outline})) {}

  double slack() const { return slack_; }

  Spot describe(int node, Footing footing) const {
    const Ground& ground = mesh_->ground;
    const Point at = footing.at;
    const double edge_band = 0.085 * scale_;
    const double crowd_room = 0.05 * scale_;
    Spot spot{.node = node,
              .at = at,
              .in_cover = ground.cover.covers(at),
              .difficult = footing.difficult,
              .to_wall = ground.walls.distance_to(at, crowd_room),
              .to_verge = ground.verges.distance_to(at, crowd_room),
              .edginess = 1 - outline_.distance_to(at, edge_band) / edge_band};
    spot.in_the_way = spot.to_wall < slack() || ground.crossings.covers(at);
    spot.tightness = spot.in_the_way ? 4 : 1 - std::min(spot.to_wall, spot.to_verge) / crowd_room;
    return spot;
  }

  bool is_open(const Spot& spot, double margin) const {
    return !spot.in_cover && std::min(spot.to_wall, spot.to_verge) >= margin &&
           mesh_->site.in_reach(spot.at, margin);
  }

 private:
  const Mesh* mesh_;
  double scale_;
  double slack_;
  SegmentIndex outline_;
};

}  // namespace

Spots Spots::with_firm_open_ground() const {
  Spots firm = *this;
  std::erase_if(firm.open, [](const Spot& spot) { return spot.difficult; });
  firm.open_area *= 1.0 * size_of(firm.open) / size_of(open);
  firm.firm_only = true;
  return firm;
}

Spots Spots::with_halfway_spots(const Mesh& mesh, const HomeWalks& walks) const {
  const Spotter spotter(mesh, clearance);
  const auto lead = [&](int node) { return walks.west.to_node(node) - walks.east.to_node(node); };
  Spots more = *this;
  for (int node = 0; node < size_of(mesh.nodes); ++node) {
    if (!mesh.reachable[node] || lead(node) >= 0) continue;
    for (const Link& link : mesh.links[node]) {
      if (lead(link.to) < 0) continue;
      const Point from = mesh.nodes[node].at;
      const Point at = from + (mesh.nodes[link.to].at - from) * (lead(node) / (lead(node) - lead(link.to)));
      const auto footing = mesh.ground.footing_at(rounded(at));
      if (!footing || (firm_only && footing->difficult)) continue;
      const Spot spot = spotter.describe(Spot::off_mesh, *footing);
      if (!spotter.is_open(spot, spotter.slack() / 2)) continue;
      more.open.push_back(spot);
      break;
    }
  }
  return more;
}

Spots find_spots(const Mesh& mesh, Clearance clearance) {
  const Spotter spotter(mesh, clearance);
  const double node_area = mesh.ground.walkable.area() / mesh.even;
  Spots spots{.clearance = clearance};
  for (int node = 0; node < mesh.inland; ++node) {
    const Spot spot = spotter.describe(node, mesh.nodes[node]);
    if (!mesh.reachable[node] || spot.in_the_way) continue;
    const bool is_open = spotter.is_open(spot, spotter.slack());
    if (is_open) spots.open.push_back(spot);
    if (node >= mesh.even) continue;
    if (spot.to_verge >= spotter.slack() / 4) spots.anywhere.push_back(spot);
    spots.area += node_area;
    spots.open_area += is_open ? node_area : 0;
  }
  if (spots.open.size() < 10 || spots.anywhere.empty()) {
    const Point at = mesh.site.wifi.empty() ? centroid(mesh.site.outline) : mesh.site.wifi.front().at;
    const std::string where = mesh.site.wifi.empty() ? "" : " in reach of the Wi-Fi";
    throw ImpossibleSite(mesh.site, Flaw::no_open_ground, "cities and mines find no open ground" + where, at);
  }
  spots.open_area = std::max(spots.open_area, node_area);
  return spots;
}

}  // namespace heraldo::field
