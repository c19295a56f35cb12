# Builds Qt SVG and cgif for Windows from the sources in SOURCE_ROOT. Their own build files are not used:
# Qt SVG's insist on a Qt of the same release, and cgif's need Meson.
cmake_minimum_required(VERSION 3.22)
project(small_libraries C CXX)
find_package(Qt6 REQUIRED COMPONENTS Core Gui)

set(svg ${SOURCE_ROOT}/qt6-svg/src/svg)
set(headers ${PROJECT_BINARY_DIR}/include)
file(GLOB private_headers ${svg}/*_p.h)
foreach(header ${private_headers})
    cmake_path(GET header FILENAME name)
    file(CONFIGURE OUTPUT ${headers}/private/${name} CONTENT "#include \"${header}\"\n")
endforeach()
file(COPY ${svg}/qsvggenerator.h ${svg}/qsvgrenderer.h ${svg}/qtsvgglobal.h DESTINATION ${headers}/QtSvg)
file(CONFIGURE OUTPUT ${headers}/QtSvg/QSvgGenerator CONTENT "#include \"qsvggenerator.h\"\n")
file(CONFIGURE OUTPUT ${headers}/QtSvg/QSvgRenderer CONTENT "#include \"qsvgrenderer.h\"\n")
file(CONFIGURE OUTPUT ${headers}/QtSvg/qtsvgexports.h CONTENT [[
#ifdef QT_BUILD_SVG_LIB
#define Q_SVG_EXPORT Q_DECL_EXPORT
#else
#define Q_SVG_EXPORT Q_DECL_IMPORT
#endif
]])

file(GLOB svg_sources ${svg}/*.cpp)
add_library(Svg SHARED ${svg_sources})
set_target_properties(Svg PROPERTIES AUTOMOC ON OUTPUT_NAME Qt6Svg PREFIX "")
target_compile_definitions(Svg PRIVATE QT_BUILD_SVG_LIB QT_NO_COMPRESS QT_USE_QSTRINGBUILDER)
target_precompile_headers(Svg PRIVATE <QtGui/QPainter> <QtGui/QPainterPath> <QtCore/QHash> <QtCore/QDebug>)
target_include_directories(Svg PRIVATE ${headers} INTERFACE $<INSTALL_INTERFACE:include> $<INSTALL_INTERFACE:include/QtSvg>)
target_link_libraries(Svg PUBLIC Qt6::Gui PRIVATE Qt6::CorePrivate Qt6::GuiPrivate)
install(TARGETS Svg EXPORT Qt6SvgConfig)
install(EXPORT Qt6SvgConfig NAMESPACE Qt6:: DESTINATION lib/cmake/Qt6Svg)
install(FILES ${Qt6Gui_DIR}/Qt6GuiConfigVersion.cmake DESTINATION lib/cmake/Qt6Svg RENAME Qt6SvgConfigVersion.cmake)
install(FILES ${Qt6Gui_DIR}/Qt6GuiConfigVersionImpl.cmake DESTINATION lib/cmake/Qt6Svg)
install(DIRECTORY ${headers}/QtSvg TYPE INCLUDE)

set(cgif ${SOURCE_ROOT}/cgif)
add_library(cgif STATIC ${cgif}/src/cgif.c ${cgif}/src/cgif_raw.c)
target_include_directories(cgif PRIVATE ${cgif}/inc)
file(CONFIGURE OUTPUT cgif.pc @ONLY CONTENT [[
Name: cgif
Description: GIF encoder
Version: 0
Cflags: -I${pcfiledir}/../../include
Libs: -L${pcfiledir}/.. -lcgif
]])
install(TARGETS cgif)
install(FILES ${cgif}/inc/cgif.h TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/cgif.pc DESTINATION lib/pkgconfig)
