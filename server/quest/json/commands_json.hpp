#pragma once

#include "core/reader.hpp"
#include "quest/commands.hpp"

namespace heraldo::quest {

// Takes the verb's own fields; the caller finishes them. Throws BadInput, also for an unknown verb.
Command read_command(std::string_view verb, Fields& fields);

// `do` and its fields.
Json write_command(const Command& command);

}  // namespace heraldo::quest
