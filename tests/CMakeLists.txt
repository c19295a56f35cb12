find_package(Qt6 REQUIRED COMPONENTS Test Widgets)
add_subdirectory(solutions)
add_subdirectory(puppet)
if(NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(bench)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB harness_sources CONFIGURE_DEPENDS harness/*.cpp reference/*.cpp)
add_library(test_harness STATIC ${harness_sources})
target_include_directories(test_harness PUBLIC .)
target_compile_definitions(test_harness PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    PROGRAM_DIR="${PROJECT_BINARY_DIR}/bin"
    SOLUTION_DIR="${CMAKE_CURRENT_BINARY_DIR}/solutions")
target_link_libraries(test_harness PUBLIC mazestep_judge mazestep_platform Qt6::Test)

# One program a folder, and one CTest test for each REGISTER_SUITE in it.
function(add_suites folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    use_qt(${folder}_tests)
    target_link_libraries(${folder}_tests PRIVATE test_harness ${ARGN})
    foreach(source ${sources})
        file(STRINGS ${source} line REGEX "^REGISTER_SUITE")
        if(line MATCHES "\\((.+)\\)")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${folder}_tests ${CMAKE_MATCH_1})
        endif()
    endforeach()
endfunction()

add_suites(solver)
target_include_directories(solver_tests PRIVATE ../solver/src)
add_suites(cli Qt6::Gui)
add_suites(app mazestep_puzzles mazestep_resources)
add_suites(platform)
add_dependencies(platform_tests puppet crasher)
add_dependencies(cli_tests mazestep-cli mazestep solutions)
add_dependencies(app_tests mazestep-cli solutions)
