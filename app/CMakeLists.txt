# One library a layer. Each uses only the layers above it.
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_layer(platform platform)
target_link_libraries(mazestep_platform PUBLIC mazestep::solver)

add_layer(runner runner)
target_link_libraries(mazestep_runner PUBLIC mazestep_platform mazestep_judge fmt::fmt PRIVATE nlohmann_json::nlohmann_json)

# Writes {"name", "bytes"sv} for each file under a folder of resources, as an include file of the target.
function(store_files target folder)
    set(root ${PROJECT_SOURCE_DIR}/resources/${folder})
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${root} ${root}/*)
    foreach(name ${names})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${root}/${name})
        file(READ ${root}/${name} bytes HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
        string(APPEND stored "{\"${name}\", \"${bytes}\"sv},\n")
    endforeach()
    file(CONFIGURE OUTPUT stored/stored_${folder}.inc CONTENT "@stored@" @ONLY)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/stored)
endfunction()

add_layer(models models)
target_link_libraries(mazestep_models PUBLIC mazestep::solver PRIVATE mazestep_judge)
store_files(mazestep_models solutions)

add_layer(package package)
target_link_libraries(mazestep_package PUBLIC mazestep_platform mazestep_judge PRIVATE mazestep_models fmt::fmt)
store_files(mazestep_package package)

add_layer(options cli/options)
target_compile_definitions(mazestep_options PRIVATE MAZESTEP_VERSION="${PROJECT_VERSION}")
target_link_libraries(mazestep_options PUBLIC mazestep_runner PRIVATE CLI11::CLI11)

if(MAZESTEP_CLI)
    add_layer(commands cli/commands)
    target_link_libraries(mazestep_commands PUBLIC mazestep_options PRIVATE mazestep_models mazestep_package nlohmann_json::nlohmann_json)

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
    target_link_libraries(mazestep_window PUBLIC mazestep_export Qt6::Widgets PRIVATE mazestep_package Qt6::Svg)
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
