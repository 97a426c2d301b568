heraldo_library(roster heraldo_heroes system::utf8proc)
