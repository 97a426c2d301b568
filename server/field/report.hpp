#pragma once

#include <string>
#include <vector>

#include "core/messages.hpp"
#include "field/park/naming.hpp"
#include "field/park/plan.hpp"
#include "field/table/table.hpp"

// Plans and tables as text for a terminal.

namespace heraldo::field {

std::string suggestion_report(const Suggestion& suggestion);
std::string plan_report(const Plan& plan, const Naming& naming = {});
std::string warnings_report(const Plan& plan, const Naming& naming = {});
std::string tables_report(const std::vector<WargameTable>& tables, const Language& language);

}  // namespace heraldo::field
