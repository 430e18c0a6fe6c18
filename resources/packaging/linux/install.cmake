install(TARGETS thorns thorns-cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/man/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES linux/crown-of-thorns.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES linux/crown-of-thorns.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES linux/invalid.crown_of_thorns.thorns.metainfo.xml
  DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
foreach(side IN LISTS THORNS_ICON_SIDES)
  install(FILES ${icons}/${side}.png RENAME crown-of-thorns.png
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${side}x${side}/apps)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "${authors} <nobody@crown-of-thorns.invalid>")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Keeps the map, dice and standings of kronenblatt's campaign A Crown of Thorns,
and writes its posts for phpBB, XenForo and Discord. The window is thorns, and
thorns-cli does the same work for scripts.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see what is loaded at run time. The JPEG plugin comes with Qt's GUI
# library, and the X11 and offscreen plugins with it or in qt6-qpa-plugins, by release.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS qt6-wayland)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_policy.cmake)
