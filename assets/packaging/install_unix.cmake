# A tree under a prefix, and a tarball and a .deb of it.
include(GNUInstallDirs)

set(packaging "${CMAKE_CURRENT_LIST_DIR}")
set(game_data "${CMAKE_INSTALL_DATADIR}/ghostreef")

# The program knows only the way from itself to its data, so the installed tree can be moved.
file(RELATIVE_PATH data_from_program "${CMAKE_INSTALL_FULL_BINDIR}"
     "${CMAKE_INSTALL_FULL_DATADIR}/ghostreef")
target_compile_definitions(ghostreef_store PRIVATE GHOSTREEF_DATA_FROM_PROGRAM="${data_from_program}")

install(TARGETS ghostreef)
install(FILES LICENSE TYPE DOC RENAME copyright)
if(manual_page)
    install(FILES "${manual_page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
endif()
install(FILES "${packaging}/ghostreef.desktop"
        DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
install(FILES "${packaging}/local.ghostreef.ghostreef.metainfo.xml"
        DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/metainfo")
install(FILES assets/pictures/icon.png RENAME ghostreef.png
        DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/128x128/apps")

set(CPACK_GENERATOR TGZ)
find_program(GHOSTREEF_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(GHOSTREEF_DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_CONTACT "The Ghost Reef contributors")
set(CPACK_PACKAGE_DESCRIPTION "Ghost Reef is a maze-chase game with a map editor, puzzles and replays.")
set(CPACK_PRE_BUILD_SCRIPTS "${packaging}/open_folders.cmake")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_CONFLICTS ${old_program})
set(CPACK_DEBIAN_PACKAGE_REPLACES ${old_program})
set(CPACK_DEBIAN_PACKAGE_PROVIDES ${old_program})
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
