set_target_properties(thorns PROPERTIES
  MACOSX_BUNDLE_BUNDLE_NAME ${display_name}
  MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
  MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
  MACOSX_BUNDLE_COPYRIGHT ${copyright}
  MACOSX_BUNDLE_GUI_IDENTIFIER invalid.crown-of-thorns.thorns
  MACOSX_BUNDLE_ICON_FILE thorns.icns)
target_sources(thorns PRIVATE ${icons}/thorns.icns)
set_source_files_properties(${icons}/thorns.icns TARGET_DIRECTORY thorns
  PROPERTIES MACOSX_PACKAGE_LOCATION Resources)

# thorns-cli lives in the bundle, to share its copy of Qt.
set_target_properties(thorns thorns-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
install(TARGETS thorns BUNDLE DESTINATION .)
install(TARGETS thorns-cli DESTINATION thorns.app/Contents/MacOS)
# Apple silicon runs no program without a signature, and "-" makes one that needs no certificate.
thorns_deploy_qt(-executable=thorns.app/Contents/MacOS/thorns-cli -codesign=-)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME ${display_name})
