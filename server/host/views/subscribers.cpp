#include "host/views/subscribers.hpp"

#include <set>
#include <utility>

namespace heraldo::host {
namespace {

constexpr int seconds_between_heartbeats = 3;
constexpr std::size_t changes_in_a_usual_patch = 16;

std::string viewer_name(const Viewer& viewer) {
  if (!viewer.id.empty()) return viewer.id;
  return viewer.kind == Viewer::Kind::referee ? "referee" : "everyone";
}

}  // namespace

// Every seat's own part of one name shares a slot, since a member only ever gets one of them.
std::size_t Subscribers::slot_of(const Part& part) {
  const auto [slot, is_new] =
      slots_.try_emplace(part.section + (part.owner.empty() ? "/" : "!") + part.key, paths_.size());
  if (is_new) {
    paths_.push_back(Json(path_of(part)).dump());
    sections_.push_back(part.key.empty() ? "" : part.section);
  }
  return slot->second;
}

Fingerprint& Subscribers::held_by(Member& member, std::size_t slot) const {
  member.has.resize(paths_.size());
  return member.has[slot];
}

// `writing` returns whether the part was for that member at all.
template <class Writing>
void Subscribers::contain_fault(const Member& member, std::size_t slot, Writing writing) {
  try {
    if (writing() && !faults_.empty()) faults_.erase({viewer_name(member.viewer), paths_[slot]});
  } catch (const std::exception& error) {
    const std::string viewer = viewer_name(member.viewer);
    if (faults_.insert_or_assign({viewer, paths_[slot]}, error.what()).second) {
      new_faults_.push_back(paths_[slot] + " for " + viewer + ": " + error.what());
    }
  }
}

std::string Subscribers::whole_view(Member& member, const Snapshot& snapshot, GameTime now) {
  protocol::WholeView view;
  view.add_section(std::string(seats_section));
  for (const Part& part : snapshot.parts(nullptr)) {
    const std::size_t slot = slot_of(part);
    contain_fault(member, slot, [&] {
      const Sight sight = snapshot.sight(part, member.viewer);
      if (sight == Sight::none) return false;
      std::string text = snapshot.text_of(part, sight, member.viewer);
      held_by(member, slot) = fingerprint_of(text);
      view.set(part.section, part.key, std::move(text));
      return true;
    });
  }
  return view.message(now);
}

std::string Subscribers::show(Viewer viewer, const Snapshot& snapshot, GameTime now) {
  Member passer_by{nullptr, std::move(viewer)};
  return whole_view(passer_by, snapshot, now);
}

void Subscribers::add(Subscriber& subscriber, Viewer viewer, const Snapshot& snapshot, GameTime now) {
  Member member{&subscriber, std::move(viewer)};
  subscriber.send(whole_view(member, snapshot, now));
  members_.push_back(std::move(member));
}

void Subscribers::remove(const Subscriber& subscriber) {
  std::erase_if(members_, [&](const Member& member) { return member.subscriber == &subscriber; });
}

void Subscribers::withdraw(Member& member, std::size_t slot) {
  if (std::exchange(held_by(member, slot), 0) == 0) return;
  member.unsent.push_back(protocol::removal_of(paths_[slot]));

  // A whole view has no empty section but that of the seats, so a patched one must not either.
  const std::string& section = sections_[slot];
  if (section.empty() || section == seats_section) return;
  for (std::size_t other = 0; other < sections_.size(); ++other) {
    if (member.has[other] != 0 && sections_[other] == section) return;
  }
  member.unsent.push_back(protocol::removal_of(Json::array({section}).dump()));
}

void Subscribers::offer(const Snapshot& snapshot, const Part& part, std::size_t slot, DeepChanges& deep) {
  PartText outside;
  PartText inside;
  PartText without_surnames;
  const auto offer_to = [&](Member& member) {
    const Sight sight = snapshot.sight(part, member.viewer);
    if (sight == Sight::none) {
      if (part.owner.empty()) withdraw(member, slot);
      return false;
    }
    PartText& seen = sight == Sight::inside ? inside : outside;
    PartText& text = snapshot.hides_surnames_from(member.viewer) ? without_surnames : seen;
    if (text.fingerprint == 0) {
      text.json = snapshot.text_of(part, sight, member.viewer);
      text.fingerprint = fingerprint_of(text.json);
    }
    Fingerprint& held = held_by(member, slot);
    if (held == text.fingerprint) return true;
    if (!text.whole) text.whole = protocol::change_to(paths_[slot], text.json);
    const int depth = member.subscriber->patch_depth();
    member.unsent.push_back(depth == protocol::usual_patch_depth
                                ? text.whole
                                : deep.between(held, text, part, member.viewer, depth));
    held = text.fingerprint;
    return true;
  };
  for (Member& member : members_) contain_fault(member, slot, [&] { return offer_to(member); });
}

void Subscribers::publish(const Snapshot& snapshot, const Snapshot* earlier, bool has_jumped, GameTime now) {
  if (members_.empty()) return;
  DeepChanges deep(earlier);
  if (has_jumped) earlier = nullptr;
  std::vector<std::size_t> offered;
  std::set<SeatId> concerned;
  for (const Part& part : snapshot.parts(earlier)) {
    offer(snapshot, part, offered.emplace_back(slot_of(part)), deep);
    if (!part.owner.empty()) concerned.insert(part.owner);
  }
  if (earlier == nullptr) {
    std::ranges::sort(offered);
    for (std::size_t slot = 0; slot < paths_.size(); ++slot) {
      if (std::ranges::binary_search(offered, slot)) continue;
      for (Member& member : members_) withdraw(member, slot);
    }
  }
  const auto send_patch = [&](Member& member) {
    if (member.unsent.empty()) return;
    std::string patch = protocol::patch_message(member.unsent, now);
    member.unsent.clear();
    if (member.unsent.capacity() > changes_in_a_usual_patch) member.unsent.shrink_to_fit();
    member.subscriber->send(std::move(patch));
    member.quiet_seconds = 0;
  };
  // In a large game the last send is milliseconds after the first, so those whom it concerns go first.
  for (Member& member : members_) {
    if (concerned.contains(member.viewer.id)) send_patch(member);
  }
  for (Member& member : members_) send_patch(member);
}

void Subscribers::send_heartbeats(GameTime now) {
  for (Member& member : members_) {
    if (++member.quiet_seconds < seconds_between_heartbeats) continue;
    member.subscriber->send(protocol::heartbeat_message(now));
    member.quiet_seconds = 0;
  }
}

void Subscribers::drop_unauthorized(const PrivateRecords& records) {
  std::erase_if(members_, [&](const Member& member) { return !member.subscriber->may_stay(records); });
}

void Subscribers::disconnect_all(DisconnectReason why) {
  for (const Member& member : std::exchange(members_, {})) member.subscriber->disconnect(why);
}

}  // namespace heraldo::host
