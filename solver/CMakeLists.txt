include(cmake/layers.cmake)
find_package(Threads REQUIRED)
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h)
if(NOT HIGHWAY_INCLUDE_DIR)
    message(FATAL_ERROR "Building mazestep needs the headers of Highway: on Debian and Ubuntu, libhwy-dev.")
endif()
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp)
if(NOT UTFCPP_INCLUDE_DIR)
    message(FATAL_ERROR "Building mazestep needs the headers of utfcpp: on Debian and Ubuntu, libutfcpp-dev.")
endif()

file(GLOB_RECURSE solver_sources CONFIGURE_DEPENDS src/*.cpp)
add_library(mazestep_solver STATIC ${solver_sources})
add_library(mazestep::solver ALIAS mazestep_solver)
set_target_properties(mazestep_solver PROPERTIES EXPORT_NAME solver POSITION_INDEPENDENT_CODE ON)
target_compile_features(mazestep_solver PUBLIC cxx_std_20)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_compile_options(mazestep_solver PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-semantic-interposition>)
endif()
# Before version 20, libc++ has std::stop_token and std::jthread only with this flag.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(_LIBCPP_VERSION version MAZESTEP_USES_LIBCXX)
if(MAZESTEP_USES_LIBCXX)
    target_compile_options(mazestep_solver PUBLIC -fexperimental-library)
    target_link_options(mazestep_solver PUBLIC -fexperimental-library)
endif()
target_include_directories(mazestep_solver
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src)
target_link_libraries(mazestep_solver PRIVATE Threads::Threads)
target_include_directories(mazestep_solver SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR} ${UTFCPP_INCLUDE_DIR})
# Highway includes this file again for each instruction set.
set_source_files_properties(src/text/byte_scan.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The judge tools serve this project's own programs, and are not installed.
add_layer(judge judge)
target_include_directories(mazestep_judge PRIVATE src)
target_link_libraries(mazestep_judge PUBLIC mazestep::solver)

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/mazestep)
write_basic_package_version_file(mazestep-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS mazestep_solver EXPORT mazestep-targets COMPONENT library)
install(DIRECTORY include/ TYPE INCLUDE COMPONENT library)
install(EXPORT mazestep-targets NAMESPACE mazestep:: DESTINATION ${package_dir} COMPONENT library)
install(FILES cmake/mazestep-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/mazestep-config-version.cmake
        DESTINATION ${package_dir} COMPONENT library)
