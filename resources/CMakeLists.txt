if(MAZESTEP_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Core LinguistTools)
    qt_add_translation(catalogue translations/mazestep_ko.ts OPTIONS -silent)
    set_source_files_properties(${catalogue} PROPERTIES QT_RESOURCE_ALIAS translations/mazestep_ko.qm)
    file(GLOB bundled CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg examples/*.txt)

    # An object library, so that the linker keeps it though nothing names it.
    add_library(mazestep_resources OBJECT)
    target_link_libraries(mazestep_resources PRIVATE Qt6::Core)
    qt_add_resources(mazestep_resources bundled PREFIX / FILES ${bundled} ${catalogue})
endif()
