# The simulator of tests/host, optimised, for scripts/soak.
file(GLOB simulator CONFIGURE_DEPENDS ../host/*.cpp)
list(FILTER simulator EXCLUDE REGEX "_test\\.cpp$")
add_library(soak_simulator OBJECT EXCLUDE_FROM_ALL ${simulator})
target_link_libraries(soak_simulator PUBLIC heraldo_replay ${ruleset_libraries})
# These sources are linted as part of test_host.
set_target_properties(soak_simulator PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_executable(soak_host EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(soak_host PRIVATE soak_simulator)
