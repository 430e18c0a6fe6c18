foreach(program thorns thorns-cli)
  configure_file(windows/program.rc.in ${program}.rc @ONLY)
  target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
  # The .rc holds the manifest, which is the one way that every compiler knows.
  target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endforeach()

install(TARGETS thorns thorns-cli)
thorns_deploy_qt(--no-opengl-sw --no-system-d3d-compiler)
# MSVC's runtime as plain DLLs, so that the ZIP works with no installer.
include(InstallRequiredSystemLibraries)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_RESOURCE_FILE_LICENSE ${CMAKE_CURRENT_BINARY_DIR}/copyright.txt)
set(CPACK_PACKAGE_INSTALL_DIRECTORY ${display_name})
set(CPACK_PACKAGE_EXECUTABLES thorns ${display_name}) # the Start menu's entry
set(CPACK_NSIS_DISPLAY_NAME ${display_name})
set(CPACK_NSIS_PACKAGE_NAME ${display_name})
set(CPACK_NSIS_MUI_ICON ${icons}/thorns.ico)
set(CPACK_NSIS_MUI_UNIICON ${icons}/thorns.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\thorns.exe]])
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
