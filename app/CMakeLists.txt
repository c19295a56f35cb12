# One library a layer. Each uses only the layers above it.
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_layer(platform platform)
target_link_libraries(mazestep_platform PUBLIC mazestep::solver)

add_layer(runner runner)
target_link_libraries(mazestep_runner PUBLIC mazestep_platform mazestep_judge fmt::fmt PRIVATE nlohmann_json::nlohmann_json)

add_layer(models models)
target_link_libraries(mazestep_models PUBLIC mazestep::solver PRIVATE mazestep_judge)
file(GLOB solutions CONFIGURE_DEPENDS ../resources/solutions/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${solutions})
foreach(solution ${solutions})
    cmake_path(GET solution FILENAME name)
    file(READ ${solution} text)
    string(APPEND stored "{\"${name}\", R\"text(${text})text\"},\n")
endforeach()
file(CONFIGURE OUTPUT models/stored_solutions.inc CONTENT "@stored@" @ONLY)
target_include_directories(mazestep_models PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/models)

add_layer(options cli/options)
target_compile_definitions(mazestep_options PRIVATE MAZESTEP_VERSION="${PROJECT_VERSION}")
target_link_libraries(mazestep_options PUBLIC mazestep_runner PRIVATE CLI11::CLI11)

if(MAZESTEP_CLI)
    add_layer(commands cli/commands)
    target_link_libraries(mazestep_commands PUBLIC mazestep_options PRIVATE mazestep_models nlohmann_json::nlohmann_json)

    add_executable(mazestep-cli cli/main.cpp)
    target_link_libraries(mazestep-cli PRIVATE mazestep_commands)
    install(TARGETS mazestep-cli COMPONENT programs)
endif()

if(MAZESTEP_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)

    add_layer(render render QT)
    target_link_libraries(mazestep_render PUBLIC mazestep_platform mazestep_models Qt6::Gui)

    add_layer(session session QT)
    target_link_libraries(mazestep_session PUBLIC mazestep_render mazestep_runner)

    add_layer(export export QT)
    target_link_libraries(mazestep_export PUBLIC mazestep_session mazestep_options PRIVATE Qt6::Svg PkgConfig::cgif)

    add_layer(window window QT)
    target_link_libraries(mazestep_window PUBLIC mazestep_export Qt6::Widgets PRIVATE Qt6::Svg)
    if(UNIX AND NOT APPLE)
        find_package(Qt6 REQUIRED COMPONENTS DBus)
        target_link_libraries(mazestep_window PRIVATE Qt6::DBus)
    endif()

    # The layers above know the puzzles only through a table, which each program that links this one compiles.
    add_layer(puzzles puzzles QT)
    target_sources(mazestep_puzzles INTERFACE puzzle_table.cpp)
    target_link_libraries(mazestep_puzzles PUBLIC mazestep_window)

    add_executable(mazestep main.cpp qt_start.cpp)
    target_link_libraries(mazestep PRIVATE mazestep_puzzles mazestep_resources)
    install(TARGETS mazestep COMPONENT programs)
endif()
