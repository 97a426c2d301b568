#pragma once

#include "app/http/router.hpp"
#include "app/services/field_plans.hpp"

namespace heraldo::app {

inline constexpr std::size_t largest_field_body = 4 * protocol::mebibyte;

// On the field's worker: even parsing a large body is too slow for the game thread.
void work_on_body(Exchange& exchange, FieldPlans& plans,
                  std::function<FieldWorker::Finish(const Value&, FieldJobContext&)> use);

}  // namespace heraldo::app
