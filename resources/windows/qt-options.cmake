# The initial cache of Qt's build: DLLs of Core, Gui, Widgets and Test, without the parts that nothing here uses.
function(choose name value)
    set(${name} ${value} CACHE STRING "" FORCE)
endfunction()

choose(CMAKE_BUILD_TYPE Release)
choose(BUILD_SHARED_LIBS ON)
choose(BUILD_WITH_PCH ON)
choose(QT_BUILD_EXAMPLES OFF)
choose(QT_BUILD_TESTS OFF)
choose(QT_QMAKE_TARGET_MKSPEC win32-clang-g++)
choose(INPUT_opengl no)

choose(QT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS ON)
# Clang 19 refuses by default some code that was allowed when this Qt and its HarfBuzz were written.
set(flags "-O1 -DNDEBUG -w -Wno-enum-constexpr-conversion -DHB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR")
# MinGW frees emulated thread-local storage before its destructors run, and Qt would crash as a thread ends.
string(APPEND flags " -fno-emulated-tls")
choose(CMAKE_C_FLAGS_RELEASE "${flags}")
choose(CMAKE_CXX_FLAGS_RELEASE "${flags}")

# Debian strips the headers that tabletevent needs. DirectWrite does not link without Direct2D.
# The GIF reader stays for the tests, and is not shipped.
foreach(feature
        androiddeployqt calendarwidget colordialog columnview commandlinkbutton concurrent datawidgetmapper
        datetimeedit dbus dial direct2d directwrite directwrite3 dynamicgl fontcombobox fontdialog graphicsview
        hijricalendar ico icu islamiccivilcalendar jalalicalendar jpeg lcdnumber mdiarea mimetype_database network
        opengl opengl_dynamic pkg_config printsupport qmake sessionmanager splashscreen sql style_windowsvista
        system_zlib systemtrayicon tabletevent textmarkdownreader textmarkdownwriter textodfwriter toolbox
        tuiotouch undoview vulkan windeployqt wizard xml zstd)
    set(FEATURE_${feature} OFF CACHE BOOL "" FORCE)
endforeach()
