#pragma once

#include "tests/host/harness.hpp"

namespace heraldo::host {

// A client that knows only what it was sent: a view, and the patches to it.
class Phone final : public Subscriber {
 public:
  explicit Phone(Viewer viewer, int patch_depth = protocol::usual_patch_depth)
      : viewer_(std::move(viewer)), patch_depth_(patch_depth) {}

  const Viewer& viewer() const { return viewer_; }
  // Null until it first connects, and stale while it is away.
  const Json& view() const { return view_; }
  bool is_connected() const { return connected_; }
  int patches() const { return patches_; }
  int longest_path() const { return longest_path_; }
  // As a later hello does.
  void set_patch_depth(int depth) { patch_depth_ = depth; }

  void connect(Harness& harness);
  void disconnect(Harness& harness);
  // Throws unless a new connection would get a view, and, while it is connected, the patched one.
  void check_against(const Harness& harness);

  void send(std::string message) override;
  void disconnect(DisconnectReason /*why*/) override { connected_ = false; }
  bool may_stay(const PrivateRecords& /*records*/) override { return true; }
  int patch_depth() const override { return patch_depth_; }

 private:
  Viewer viewer_;
  int patch_depth_;
  Json view_;
  bool connected_ = false;
  int patches_ = 0;
  int longest_path_ = 0;
  std::optional<Snapshot> checked_;  // the snapshot that the view was found to show, until a message comes
};

}  // namespace heraldo::host
