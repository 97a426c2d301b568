heraldo_library(roster heraldo_heroes PkgConfig::utf8proc)
