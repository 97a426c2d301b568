heraldo_library(db system::sqlite)
