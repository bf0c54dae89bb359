# What `cmake --install` and the Debian package hold. The programs need no other file: all their data is built in.
include(GNUInstallDirs)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(manPage ${PROJECT_BINARY_DIR}/generated/wolfwright-cli.1)
set(completion ${PROJECT_BINARY_DIR}/generated/wolfwright-cli)
string(TOLOWER ${CMAKE_INSTALL_DOCDIR} docFolder)

add_custom_command(OUTPUT ${manPage} ${completion}
    COMMAND wolfwright-cli describe man > ${manPage}
    COMMAND wolfwright-cli describe bash > ${completion}
    DEPENDS wolfwright-cli COMMENT "Describing the command line" VERBATIM)
add_custom_target(programs ALL DEPENDS wolfwright wolfwright-play ${manPage} ${completion})

install(TARGETS wolfwright wolfwright-cli wolfwright-play)
install(FILES ${desktop}/wolfwright.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/wolfwright.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/wolfwright.1 ${desktop}/wolfwright-play.1 ${manPage} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${completion} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${docFolder}/manual)
install(FILES ${desktop}/third-party.txt DESTINATION ${docFolder})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${docFolder} RENAME copyright)
foreach(package bootstrap-icons libcli11-dev nlohmann-json3-dev libexpected-dev)
    find_file(WOLFWRIGHT_LICENCE_OF_${package} copyright PATH_SUFFIXES share/doc/${package})
    if(WOLFWRIGHT_LICENCE_OF_${package})
        install(FILES ${WOLFWRIGHT_LICENCE_OF_${package}} DESTINATION ${docFolder}/licences RENAME ${package})
    endif()
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME wolfwright)
set(CPACK_PACKAGE_CONTACT "The Wolfwright contributors")
set(CPACK_PACKAGE_DESCRIPTION "Edits the maps, art and sound of Wolfenstein 3D and Spear of Destiny, checks
maps as they are drawn, and plays them on its own exact engine. It comes with
a starter game, and needs none of id Software's data.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so the linked libraries do not reveal them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
include(CPack)
