cmake_minimum_required(VERSION 3.25)
project(heraldo VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Parsing the JSON and Boost headers costs more than our own code, so files are compiled and linted in batches.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile sources in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 30 CACHE STRING "Sources in a batch")

option(HERALDO_TESTS "Build the C++ tests" OFF)
option(HERALDO_FUZZ "Build the fuzzers; see scripts/fuzz" OFF)
option(HERALDO_PAGES "Build the pages and embed them" ON)
set(HERALDO_SANITIZE "" CACHE STRING "Sanitizers to build with, as -fsanitize takes them")

include(GNUInstallDirs)
find_package(Threads REQUIRED)
if(WIN32)
  include(scripts/packaging/windows/libraries.cmake)
else()
  include(scripts/lib/libraries.cmake)
endif()

add_library(heraldo_options INTERFACE)
target_include_directories(heraldo_options INTERFACE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/server)
# GCC 12 and 13 raise the last two falsely, in optimised std::string and std::optional code.
target_compile_options(heraldo_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Werror -Wno-missing-field-initializers
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>)
target_compile_definitions(heraldo_options INTERFACE JSON_USE_IMPLICIT_CONVERSIONS=0)

if(HERALDO_SANITIZE)
  add_compile_options(-fsanitize=${HERALDO_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${HERALDO_SANITIZE})
endif()

# One library of every source in the calling folder. The arguments are all that it may include: other rooms, and
# libraries from outside by how the paths of their headers begin. Any other include fails the build.
function(heraldo_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
  set(check ${PROJECT_SOURCE_DIR}/scripts/lib/check_includes.cmake)
  add_custom_command(
    OUTPUT includes.checked
    COMMAND ${CMAKE_COMMAND} -Droom=${name} "-Duses=${ARGN}" "-Dsources=${sources}" -P ${check}
    DEPENDS ${sources} ${check}
    COMMENT "Checking what ${name} includes"
    VERBATIM)
  add_custom_target(check_${name}_includes DEPENDS includes.checked)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/app/platform/[a-z_]+\\.cpp$")
  add_library(heraldo_${name} STATIC ${sources})
  add_dependencies(heraldo_${name} check_${name}_includes)
  target_link_libraries(heraldo_${name} PUBLIC heraldo_options)
  list(TRANSFORM ARGN REPLACE "/.*" "" OUTPUT_VARIABLE libraries)
  foreach(library ${libraries})
    target_link_libraries(heraldo_${name} PUBLIC
      $<TARGET_NAME_IF_EXISTS:heraldo_${library}> $<TARGET_NAME_IF_EXISTS:system::${library}>)
  endforeach()
endfunction()

# Writes a file for the target to include, with a row of {path, text} for each file of the folder that a glob matches.
function(embed_text target output folder)
  set(folder ${PROJECT_SOURCE_DIR}/${folder})
  list(TRANSFORM ARGN PREPEND ${folder}/)
  file(GLOB paths CONFIGURE_DEPENDS RELATIVE ${folder} ${ARGN})
  foreach(path ${paths})
    file(READ ${folder}/${path} text)
    string(APPEND embedded_rows "{\"${path}\", R\"text(${text})text\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${path})
  endforeach()
  file(CONFIGURE OUTPUT ${output} CONTENT "@embedded_rows@" @ONLY)
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

# A room with a ruleset.hpp is a ruleset.
file(GLOB ruleset_headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/server server/*/ruleset.hpp)
list(TRANSFORM ruleset_headers REPLACE "/.*" "" OUTPUT_VARIABLE rulesets)
list(TRANSFORM rulesets PREPEND heraldo_ OUTPUT_VARIABLE ruleset_libraries)

file(GLOB rooms CONFIGURE_DEPENDS server/*/CMakeLists.txt protocol/CMakeLists.txt db/CMakeLists.txt)
foreach(room ${rooms})
  cmake_path(GET room PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

add_subdirectory(tests/bench)
if(HERALDO_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

install(TARGETS heraldo COMPONENT program)
install(FILES docs/heraldo.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT manual)
install(FILES README.md CONTRIBUTING.md LICENSE TYPE DOC COMPONENT manual)
install(DIRECTORY docs TYPE DOC COMPONENT manual PATTERN heraldo.1 EXCLUDE)
if(LINUX)
  install(FILES scripts/packaging/heraldo.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT desktop)
  install(FILES scripts/packaging/heraldo.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
          COMPONENT desktop)
endif()

if(HERALDO_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
