add_library(heraldo_test_main OBJECT support/main.cpp)
target_link_libraries(heraldo_test_main PUBLIC heraldo_options doctest::doctest)
target_compile_definitions(heraldo_test_main PUBLIC
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS HERALDO_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
# The tests' own code gains nothing from optimising, which doubles the time to build it. But with nothing inlined,
# the names in a batch of tests overflow an object file of Windows.
target_compile_options(heraldo_test_main PUBLIC $<IF:$<PLATFORM_ID:Windows>,-O1,-O0>)
if(HERALDO_SANITIZE)
  target_compile_definitions(heraldo_test_main PUBLIC HERALDO_SANITIZED)
endif()

add_custom_target(cpp_tests)

# A folder of *_test.cpp files tests the library of the same name. It may play any ruleset.
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(folder ${folders})
  if(NOT TARGET heraldo_${folder})
    continue()
  endif()
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(WIN32)
    # It reads Linux's files.
    list(FILTER sources EXCLUDE REGEX "/battery_test\\.cpp$")
  endif()
  if(NOT sources)
    continue()
  endif()
  add_executable(test_${folder} ${sources})
  target_link_libraries(test_${folder} PRIVATE heraldo_test_main)
  if(folder STREQUAL "app")
    # All of it would have the sanitized build compile every route, and Beast.
    target_sources(test_app PRIVATE ../server/app/services/addresses.cpp
                   ../server/app/services/simulation/queues.cpp)
    target_link_libraries(test_app PRIVATE heraldo_host heraldo_platform)
  else()
    target_link_libraries(test_${folder} PRIVATE heraldo_${folder})
  endif()
  if(folder MATCHES "^(host|replay)$")
    target_link_libraries(test_${folder} PRIVATE heraldo_replay ${ruleset_libraries})
  endif()
  add_dependencies(cpp_tests test_${folder})
  add_test(NAME ${folder} COMMAND test_${folder})
endforeach()
# The longest start first, so that no core is left alone with one at the end.
set_tests_properties(host heroes PROPERTIES COST 100)

add_subdirectory(soak)
