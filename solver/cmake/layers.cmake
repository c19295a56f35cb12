# add_layer(NAME FOLDER [QT]) makes the library mazestep_NAME from a folder's sources.
#
# Its headers are included as "FOLDER/name.hpp". They are reached through forwarding headers in an include
# root of the layer's own, so a source that includes a layer which it does not link fails to compile.
# Sources in a posix or windows folder are built only for that system.
function(add_layer name folder)
    cmake_parse_arguments(PARSE_ARGV 2 layer QT "" "")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.[ch]pp)
    if(WIN32)
        list(FILTER files EXCLUDE REGEX /posix/)
    else()
        list(FILTER files EXCLUDE REGEX /windows/)
    endif()

    set(root ${CMAKE_CURRENT_BINARY_DIR}/layers/${name})
    foreach(file ${files})
        if(file MATCHES "\\.hpp$")
            cmake_path(GET file PARENT_PATH parent)
            file(RELATIVE_PATH original ${root}/${parent} ${CMAKE_CURRENT_SOURCE_DIR}/${file})
            file(CONFIGURE OUTPUT ${root}/${file} CONTENT "#include \"${original}\"\n" @ONLY)
        endif()
    endforeach()

    add_library(mazestep_${name} STATIC EXCLUDE_FROM_ALL ${files})
    target_include_directories(mazestep_${name} PUBLIC ${root})
    compile_in_batches(mazestep_${name})
    if(layer_QT)
        use_qt(mazestep_${name})
    endif()
endfunction()

# The headers of Qt and of the standard library take longer to compile than any one source.
function(compile_in_batches target)
    if(NOT DEFINED CMAKE_UNITY_BUILD)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
    endif()
endfunction()

function(use_qt target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    compile_in_batches(${target})
endfunction()
