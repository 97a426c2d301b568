#pragma once

#include "db/sqlite.hpp"

namespace heraldo::db {

// The version of the database's format that this Heraldo writes.
int current_format();

// The format of an open database, 0 if it is empty. Throws StorageError, having written nothing, if it is not
// Heraldo's or is from a newer version.
int check_format(Connection& connection);

// Whether its tables, indexes and triggers are exactly those that Heraldo makes for its format.
bool has_own_schema(Connection& connection);

// Brings the database to the current format, all at once or not at all.
void migrate(Connection& connection);

}  // namespace heraldo::db
