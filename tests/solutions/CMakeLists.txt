# These stand for users' programs, so they are built as a judge would, with no sanitizer.
set(CMAKE_CXX_FLAGS_RELEASE -O1)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(CMAKE_UNITY_BUILD OFF)
add_custom_target(solutions)

function(add_solutions kind)
    foreach(mistake ${ARGN})
        add_executable(${kind}_${mistake} ${kind}.cpp)
        target_compile_definitions(${kind}_${mistake} PRIVATE MISTAKE=${mistake})
        add_dependencies(solutions ${kind}_${mistake})
        # The linter needs each source only once.
        if(NOT mistake STREQUAL "right")
            set_target_properties(${kind}_${mistake} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
        endif()
    endforeach()
endfunction()

add_solutions(robot right entry_heading turns_count one_turn cell_cycle narrow_moves kept_state deep_recursion
              late_remainder no_tail every_move one_line fifth_case_hangs right_by_walking short_tail short_period
              always_folds doubling_short rounded_moves key_by_height stale_cells loses_last_column quadratic)
add_solutions(tilt right right_padded no_reversal limit_nine limit_eleven first_ball tilt_cut_short backward rolls_over
              never_down short_roll depth_first kept_sets key_sum key_xor key_of_64_bits key_small_hash)

# The tests compile these as a user's sources. This target only shows them to the linter.
file(GLOB corpus_sources CONFIGURE_DEPENDS corpus/*.cpp)
add_library(corpus OBJECT EXCLUDE_FROM_ALL ${corpus_sources})

# The validators of the problem packages. A judge's compiler may be old, and its system is never Windows.
if(NOT WIN32)
    foreach(kind robot tilt)
        set(package ${PROJECT_SOURCE_DIR}/resources/package/${kind})
        add_executable(validate_${kind} ${package}/input_validators/validate.cpp)
        add_executable(check_${kind} ${package}/output_validators/check.cpp)
        set_target_properties(validate_${kind} check_${kind} PROPERTIES CXX_STANDARD 11)
        add_dependencies(solutions validate_${kind} check_${kind})
    endforeach()
endif()
