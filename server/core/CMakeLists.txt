heraldo_library(core nlohmann_json::nlohmann_json system::utf8proc)
