heraldo_library(host heraldo_core heraldo_protocol heraldo_db system::sodium)
