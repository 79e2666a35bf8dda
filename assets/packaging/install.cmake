# What `cmake --install` puts where, and the packages that CPack makes of it.
if(WIN32)
    set(game_data .)
    include("${CMAKE_CURRENT_LIST_DIR}/windows/install.cmake")
else()
    include("${CMAKE_CURRENT_LIST_DIR}/install_unix.cmake")
endif()
install(DIRECTORY assets maps DESTINATION "${game_data}" REGEX "/assets/(languages|packaging)$" EXCLUDE)
install(PROGRAMS scripts/bots/ambush.py scripts/bots/careful.py scripts/bots/greedy.py
        DESTINATION "${game_data}/bots")

set(CPACK_PACKAGE_FILE_NAME
    "ghostreef-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
include(CPack)
