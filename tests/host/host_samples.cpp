#include "tests/host/host_samples.hpp"

#include <array>

namespace heraldo::host {

void add_host_samples(SampleCommands& all, const LiveGame& live, const SeatId& seat, const std::string& text,
                      Random& random) {
  const PrivateRecords& records = live.records();
  const auto some_id = [&](const auto& list) { return list.empty() ? "none" : random.pick(list).id; };
  Json announcement{{"do", "announce"}, {"text", text}};
  if (random.chance(0.3)) announcement["side"] = live.game().side_of(seat);
  // Any seat, so that removed heroes are lent, renamed and signed out too.
  const SeatId anyone = some_id(records.seats);
  const int recent = std::max(1, static_cast<int>(live.timeline().last()) - random.between(0, 3));

  all.players.insert(all.players.end(),
                     {{{"do", "call"}, {"kind", random.pick(std::array{"help", "emergency", "dispute"})}},
                      {{"do", "check_in"}, {"sound", true}, {"transport", "socket"}, {"delay_ms", 20}},
                      {{"do", "report_safe"}, {"safe", random.chance(0.7)}}});
  all.referees.insert(
      all.referees.end(),
      {announcement,
       {{"do", "close_call"}, {"call", some_id(records.calls)}},
       {{"do", "reopen_call"}, {"call", some_id(records.calls)}},
       {{"do", "answer_arrival"}, {"arrival", some_id(records.arrivals)}, {"admit", random.chance(0.8)}},
       {{"do", "stop_all"}, {"meeting_point", text}},
       {{"do", "all_clear"}},
       {{"do", "add_hero"}, {"name", text}},
       {{"do", "set_care"}, {"hero", anyone}, {"note", text}, {"members", Json::array({text, "Bo"})}},
       {{"do", "share_roll"}, {"marshals", {{anyone, "nobody"}}}},
       {{"do", "lend"}, {"hero", seat}, {"to", random.chance(0.8) ? Json(anyone) : Json()}},
       {{"do", "rename"}, {"hero", anyone}, {"name", text}, {"reason", "a slip"}},
       {{"do", "sign_out"}, {"hero", anyone}, {"reason", "the wrong phone"}},
       {{"do", "renew_codes"}},
       {{"do", "set_details"}, {"phone", text}, {"approve_arrivals", random.chance(0.5)}},
       {{"do", "void"}, {"entry", recent}, {"reason", "a slip"}},
       {{"do", "rewind"}, {"time_ms", live.now() / 2}, {"reason", "a slip"}}});
}

}  // namespace heraldo::host
