set(web ${PROJECT_SOURCE_DIR}/web)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_pages.cpp)

if(HERALDO_PAGES)
  file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS ${web}/src/* ${web}/locales/*
       ${PROJECT_SOURCE_DIR}/protocol/*.json)
  list(FILTER web_sources EXCLUDE REGEX "/src/generated/")
  file(GLOB web_tools CONFIGURE_DEPENDS ${web}/*.mjs ${web}/messages/*.mjs)
  add_custom_command(
    OUTPUT ${web}/node_modules/.package-lock.json
    COMMAND npm ci --no-audit --no-fund --loglevel=error
    DEPENDS ${web}/package-lock.json
    WORKING_DIRECTORY ${web}
    COMMENT "Installing the pages' dependencies")
  add_custom_command(
    OUTPUT ${embedded}
    COMMAND node build.mjs
    COMMAND node embed.mjs ${embedded}
    DEPENDS ${web_sources} ${web_tools} ${web}/node_modules/.package-lock.json
    WORKING_DIRECTORY ${web}
    COMMENT "Building the pages"
    VERBATIM)
else()
  file(CONFIGURE OUTPUT ${embedded} CONTENT [[
#include "app/http/embedded_pages.hpp"
std::map<std::string_view, heraldo::app::EmbeddedFile> heraldo::app::embedded_pages() { return {}; }
]])
endif()

add_library(heraldo_pages STATIC ${embedded})
target_include_directories(heraldo_pages PRIVATE ${PROJECT_SOURCE_DIR}/server)
set_target_properties(heraldo_pages PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)

# Apart from the batches, which a system's headers would fill with macros.
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
add_library(heraldo_platform STATIC platform/${system}.cpp)
target_link_libraries(heraldo_platform PRIVATE heraldo_options)
if(UNIX)
  target_sources(heraldo_platform PRIVATE platform/posix.cpp)
endif()
if(APPLE)
  target_link_libraries(heraldo_platform PRIVATE
    "-framework CoreFoundation" "-framework CoreServices" "-framework IOKit" "-framework SystemConfiguration")
endif()
if(WIN32)
  target_sources(heraldo_platform PRIVATE platform/windows_console.cpp platform/windows_network.cpp)
  set_target_properties(heraldo_platform PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(heraldo_platform PRIVATE iphlpapi ws2_32)
endif()

heraldo_library(app core protocol db host replay net field roster ${rulesets} CLI qrcodegen spdlog zlib)
target_link_libraries(heraldo_app PUBLIC heraldo_pages heraldo_platform)
target_compile_definitions(heraldo_app PUBLIC HERALDO_VERSION="${PROJECT_VERSION}")

list(TRANSFORM ruleset_headers REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE includes)
string(CONCAT includes ${includes})
file(CONFIGURE OUTPUT ruleset_headers.inc CONTENT "@includes@" @ONLY)
target_include_directories(heraldo_app PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

set_source_files_properties(services/logging.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(heraldo_main OBJECT main.cpp)
target_link_libraries(heraldo_main PUBLIC heraldo_app CLI11::CLI11)

add_executable(heraldo)
target_link_libraries(heraldo PRIVATE heraldo_main)
if(WIN32)
  include(${PROJECT_SOURCE_DIR}/scripts/packaging/windows/resources.cmake)
endif()

# For scripts/package.
add_executable(heraldo_static EXCLUDE_FROM_ALL)
target_link_libraries(heraldo_static PRIVATE heraldo_main)
target_link_options(heraldo_static PRIVATE -static -s -Wl,--gc-sections,-z,relro,-z,now)
