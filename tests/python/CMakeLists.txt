# The Gymnasium environment needs more than Python, so scripts/test-gym runs its tests.
find_package(Python3 3.9 QUIET COMPONENTS Interpreter)
if(Python3_FOUND)
    add_test(NAME example_bots
             COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/example_bots_test.py")
    set_tests_properties(example_bots PROPERTIES TIMEOUT 600
                         ENVIRONMENT "GHOSTREEF_PROGRAM=$<TARGET_FILE:ghostreef>")
else()
    set(skipped "The example bots are not tested: there is no python3 of version 3.9 or later")
    message(STATUS "${skipped}")
    add_test(NAME example_bots COMMAND "${CMAKE_COMMAND}" -E echo "${skipped}")
    set_tests_properties(example_bots PROPERTIES SKIP_REGULAR_EXPRESSION "not tested")
endif()
