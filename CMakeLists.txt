cmake_minimum_required(VERSION 3.25)
project(heraldo VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Parsing the JSON and Boost headers costs more than our own code, so files are compiled and linted in batches.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile sources in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12 CACHE STRING "Sources in a batch")

option(HERALDO_TESTS "Build the C++ tests" OFF)
option(HERALDO_PAGES "Build the pages and embed them" ON)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

add_library(heraldo_options INTERFACE)
target_include_directories(heraldo_options INTERFACE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/server)
# GCC 12 and 13 raise the last two falsely, in optimised std::string and std::optional code.
target_compile_options(heraldo_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Werror -Wno-missing-field-initializers
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>)
target_compile_definitions(heraldo_options INTERFACE JSON_USE_IMPLICIT_CONVERSIONS=0)

# One library of every source in the calling folder. The arguments are what it may use.
function(heraldo_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(heraldo_${name} STATIC ${sources})
  target_link_libraries(heraldo_${name} PUBLIC heraldo_options ${ARGN})
endfunction()

file(GLOB rooms CONFIGURE_DEPENDS server/*/CMakeLists.txt protocol/CMakeLists.txt db/CMakeLists.txt)
foreach(room ${rooms})
  cmake_path(GET room PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

if(HERALDO_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
