# One folder with the program at its top, and a zip of it.
target_compile_definitions(ghostreef_store PRIVATE GHOSTREEF_DATA_FROM_PROGRAM="")

install(TARGETS ghostreef ghostreef_console DESTINATION .)
install(FILES "${CMAKE_CURRENT_LIST_DIR}/README.txt" DESTINATION .)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
if(GHOSTREEF_LIBRARY_SOURCES)
    include(scripts/libraries/licences.cmake)
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
