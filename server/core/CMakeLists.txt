heraldo_library(core nlohmann_json::nlohmann_json PkgConfig::utf8proc)
