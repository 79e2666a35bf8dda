# Every program gets these, the tests too: the manifest makes UTF-8 of its arguments and file names.
enable_language(RC)
foreach(file ghostreef.manifest ghostreef.rc)
    configure_file("${CMAKE_CURRENT_LIST_DIR}/${file}" ${file} @ONLY)
endforeach()
add_library(windows_resources OBJECT "${PROJECT_BINARY_DIR}/ghostreef.rc")
set_target_properties(windows_resources PROPERTIES COMPILE_OPTIONS "")
set_source_files_properties("${PROJECT_BINARY_DIR}/ghostreef.rc" PROPERTIES OBJECT_DEPENDS
    "${PROJECT_BINARY_DIR}/ghostreef.manifest;${CMAKE_CURRENT_LIST_DIR}/ghostreef.ico")
set(resources $<TARGET_OBJECTS:windows_resources>)

add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
if(MSVC)
    add_link_options(/MANIFEST:NO /ENTRY:mainCRTStartup)
endif()
