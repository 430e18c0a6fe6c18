# What `cmake --install` installs, and how CPack wraps it.
set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
set(display_name "Crown of Thorns")
set(authors "The Crown of Thorns contributors")
set(copyright "Copyright (c) 2026 ${authors}")

set(CPACK_PACKAGE_NAME crown-of-thorns)
set(CPACK_PACKAGE_VENDOR ${authors})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "campaign manager for Field of Glory II: Medieval")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/package)
set(CPACK_VERBATIM_VARIABLES ON)

# Copies Qt's libraries and plugins beside the installed programs. Takes the deploy tool's options.
function(thorns_deploy_qt)
  if(Qt6_VERSION VERSION_LESS 6.8)
    message(WARNING "With Qt before 6.8, the installed programs do not get their own copy of Qt.")
    return()
  endif()
  qt_generate_deploy_app_script(TARGET thorns OUTPUT_SCRIPT script
    NO_TRANSLATIONS NO_COMPILER_RUNTIME DEPLOY_TOOL_OPTIONS ${ARGN})
  install(FILES Qt-notice.txt DESTINATION ${documents})
  install(SCRIPT ${script})
endfunction()

if(WIN32)
  set(platform windows)
  set(documents doc)
elseif(APPLE)
  set(platform macos)
  set(documents thorns.app/Contents/Resources)
else()
  set(platform linux)
  set(documents ${CMAKE_INSTALL_DATADIR}/doc/${CPACK_PACKAGE_NAME})
endif()

file(READ ${PROJECT_SOURCE_DIR}/LICENSE program_licence)
file(READ ${PROJECT_SOURCE_DIR}/resources/fonts/OFL.txt font_licence)
configure_file(copyright.in copyright.txt @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright.txt DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/data DESTINATION ${documents})

include(${platform}/install.cmake)
include(CPack)
