#pragma once

#include "heroes/events/describe_event.hpp"
#include "heroes/model/proclamation.hpp"

namespace heraldo::heroes {

// In place of any that was planned under that name.
struct ProclamationPlanned {
  std::string proclamation;
  ProclamationFields fields;
  GameTime at_ms{};
};
HEROES_EVENT(ProclamationPlanned, "proclamation_planned", proclamation, fields, at_ms)

struct ProclamationCancelled {
  std::string proclamation;
  std::string title;
};
HEROES_EVENT(ProclamationCancelled, "proclamation_cancelled", proclamation, title)

struct Proclaimed {
  std::string proclamation;
  ProclamationFields fields;
  std::optional<GameTime> until_ms;
};
HEROES_EVENT(Proclaimed, "proclaimed", proclamation, fields, until_ms)

struct ProclamationEnded {
  std::string proclamation;
  std::string title;
};
HEROES_EVENT(ProclamationEnded, "proclamation_ended", proclamation, title)

using ProclamationEvent =
    std::variant<ProclamationPlanned, ProclamationCancelled, Proclaimed, ProclamationEnded>;

}  // namespace heraldo::heroes
