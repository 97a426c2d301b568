heraldo_library(db SQLite::SQLite3)
