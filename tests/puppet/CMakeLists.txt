set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/../solutions)
add_executable(puppet puppet.cpp)
target_link_libraries(puppet PRIVATE mazestep_platform)

add_executable(crasher crasher.cpp)
if(NOT MSVC)
    target_compile_options(crasher PRIVATE -fno-sanitize=all)
    target_link_options(crasher PRIVATE -fno-sanitize=all)
endif()
