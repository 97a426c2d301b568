heraldo_library(app heraldo_core CLI11::CLI11)
target_compile_definitions(heraldo_app PUBLIC HERALDO_VERSION="${PROJECT_VERSION}")
foreach(room heroes quest field host replay roster net pages)
  target_link_libraries(heraldo_app PUBLIC $<TARGET_NAME_IF_EXISTS:heraldo_${room}>)
endforeach()
target_link_libraries(heraldo_app PUBLIC spdlog::spdlog PkgConfig::qrcodegen)

add_executable(heraldo main.cpp)
target_link_libraries(heraldo PRIVATE heraldo_app)
