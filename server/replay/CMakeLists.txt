heraldo_library(replay heraldo_host)
