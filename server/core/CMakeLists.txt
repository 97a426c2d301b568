heraldo_library(core boost/describe boost/mp11 boost/nowide fmt nlohmann utf8proc)
embed_text(heraldo_core message_files.inc web/locales */server/*.json */skills.json)
embed_text(heraldo_core icon_files.inc protocol/icons *.json)
# Debian has no static fmt.
target_link_libraries(heraldo_core PRIVATE fmt::fmt-header-only)
set_source_files_properties(icon.cpp messages.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
