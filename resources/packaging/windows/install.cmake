foreach(program thorns thorns-cli)
  configure_file(windows/program.rc.in ${program}.rc @ONLY)
  target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
  # The .rc holds the manifest, which is the one way that every compiler knows.
  target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endforeach()

install(TARGETS thorns thorns-cli DESTINATION .)
if(THORNS_STATIC_QT)
  include(windows/licences.cmake)
else()
  install(CODE [[set(QT_DEPLOY_BIN_DIR ".")]])
  thorns_deploy_qt(--no-opengl-sw --no-system-d3d-compiler)
  # MSVC's runtime as plain DLLs, so that the ZIP works with no installer.
  set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
  include(InstallRequiredSystemLibraries)
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME ${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-windows-portable)
# CPack's own installer needs an administrator, so ours is made of the files gathered for the ZIP.
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/make_installer.cmake)
set(CPACK_THORNS_ICON ${icons}/thorns.ico)
set(CPACK_THORNS_COPYRIGHT ${copyright})
