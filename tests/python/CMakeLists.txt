# The Python package needs more than Python, so scripts/test-gym runs its tests.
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

# The system's own Python is the one that has the system's modules.
find_program(GHOSTREEF_SYSTEM_PYTHON python3 HINTS /usr/bin)
add_test(NAME catalogues COMMAND "${GHOSTREEF_SYSTEM_PYTHON}" -B
                                 "${PROJECT_SOURCE_DIR}/scripts/languages/catalogues.py" check)
add_test(NAME catalogues_script COMMAND "${GHOSTREEF_SYSTEM_PYTHON}" -B
                                        "${CMAKE_CURRENT_SOURCE_DIR}/catalogues_test.py")
add_test(NAME font COMMAND "${GHOSTREEF_SYSTEM_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/font_test.py")
add_test(NAME forged_bottles COMMAND "${GHOSTREEF_SYSTEM_PYTHON}" -B
                                     "${CMAKE_CURRENT_SOURCE_DIR}/bottles_test.py")
set_tests_properties(forged_bottles PROPERTIES ENVIRONMENT "GHOSTREEF_PROGRAM=$<TARGET_FILE:ghostreef>")
