find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

# Files, child processes and the options that both programs share. No Qt.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(mazestep_support STATIC ${support_sources})
target_include_directories(mazestep_support PUBLIC .)
target_compile_definitions(mazestep_support PRIVATE MAZESTEP_VERSION="${PROJECT_VERSION}")
target_link_libraries(mazestep_support PUBLIC mazestep_judge fmt::fmt PRIVATE CLI11::CLI11)

if(MAZESTEP_CLI)
    find_package(nlohmann_json REQUIRED)
    file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
    add_executable(mazestep-cli ${cli_sources})
    target_link_libraries(mazestep-cli PRIVATE mazestep_support nlohmann_json::nlohmann_json)
    install(TARGETS mazestep-cli COMPONENT programs)
endif()
