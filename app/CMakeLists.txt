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

if(MAZESTEP_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)

    # All of the window but main(), so that tests drive the real thing.
    file(GLOB_RECURSE window_sources CONFIGURE_DEPENDS
         common/*pp playback/*pp render/*pp export/*pp document/*pp window/*pp)
    add_library(mazestep_window STATIC ${window_sources})
    # Qt's headers take longer to compile than any one of these files.
    set_target_properties(mazestep_window PROPERTIES AUTOMOC ON UNITY_BUILD ON)
    target_link_libraries(mazestep_window PUBLIC mazestep_support Qt6::Widgets
                                          PRIVATE Qt6::Svg PkgConfig::cgif)

    add_executable(mazestep main.cpp)
    target_link_libraries(mazestep PRIVATE mazestep_window mazestep_resources)
    install(TARGETS mazestep COMPONENT programs)
endif()
