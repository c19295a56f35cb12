# What an executable needs on Windows. The manifest makes arguments and the environment UTF-8, which the
# platform layer relies on, so every executable that links that layer gets it.
configure_file(${CMAKE_CURRENT_LIST_DIR}/program.rc.in program.rc @ONLY)
add_library(mazestep_manifest OBJECT ${CMAKE_CURRENT_BINARY_DIR}/program.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/program.rc PROPERTIES
    OBJECT_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/program.manifest;${CMAKE_CURRENT_LIST_DIR}/mazestep.ico")
target_sources(mazestep_platform INTERFACE
    $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:$<TARGET_OBJECTS:mazestep_manifest>>)

# The stack is 8 MiB, as on Linux.
target_link_options(mazestep_platform INTERFACE
    "$<IF:$<BOOL:${MSVC}>,/STACK:8388608;/MANIFEST:NO,LINKER:--stack=8388608>")

if(MAZESTEP_WINDOW)
    set_target_properties(mazestep PROPERTIES WIN32_EXECUTABLE ON)
endif()
# The command line then works wherever its one file is copied.
if(MAZESTEP_CLI AND MINGW AND CMAKE_CROSSCOMPILING)
    target_link_options(mazestep-cli PRIVATE -static)
endif()
