#include "quest/events/event.hpp"

namespace heraldo::quest {

Json Traded::schema(Schemas& schemas) {
  Json schema = schemas.open_object<Traded>();
  schema["required"] = {"type", "hero", "with", "paid"};
  schema["additionalProperties"] = false;
  return schema;
}

Json write_event(const Event& event) {
  return event;
}

Event read_event(const Json& json) {
  return json.get<Event>();
}

}  // namespace heraldo::quest
