# A sanitized program is never installed, and the validators are those of Linux desktops.
if(GHOSTREEF_SANITIZE OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

foreach(name installed_tree packages)
    add_test(NAME ${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${name}_test" "${PROJECT_BINARY_DIR}")
    # Both write their list of installed files into the build folder, and one needs a display.
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 RESOURCE_LOCK "install_manifest;xvfb")
endforeach()
