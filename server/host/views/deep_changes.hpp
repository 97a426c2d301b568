#pragma once

#include <map>
#include <tuple>

#include "host/views/snapshot.hpp"
#include "protocol/messages.hpp"

namespace heraldo::host {

// Of a part's text. It is never 0, which stands for a part that a viewer does not have.
using Fingerprint = std::size_t;
Fingerprint fingerprint_of(const std::string& text);

// Where a part stands in a view.
JsonPath path_of(const Part& part);

// A part as it is now, for all who have the same sight of it.
struct PartText {
  std::string json;
  Fingerprint fingerprint = 0;
  protocol::Change whole;  // once somebody needs it
};

// What has changed inside the parts since one snapshot, for those who take deep paths.
//
// No text is kept for anyone. What a viewer had is written again from that snapshot, and is used only if it
// has the fingerprint of what the viewer was sent. So the answer follows from that viewer's own two texts.
class DeepChanges {
 public:
  explicit DeepChanges(const Snapshot* earlier) : earlier_(earlier) {}

  // Takes the viewer from the text that it `had` to `text`. It is `text.whole` where nothing is shorter.
  protocol::Change between(Fingerprint had, const PartText& text, const Part& part, const Viewer& viewer,
                           int depth);

 private:
  std::optional<Json> recall(Fingerprint had, const Part& part, const Viewer& viewer) const;

  const Snapshot* earlier_;
  std::map<std::tuple<Fingerprint, Fingerprint, int, std::string, std::string>, protocol::Change> known_;
};

}  // namespace heraldo::host
