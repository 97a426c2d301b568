heraldo_library(heroes heraldo_core)
