# CPack runs this on the files that it has gathered, to give them the forms that Debian asks for.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(usr ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(documents ${usr}/share/doc/${CPACK_PACKAGE_NAME})

file(RENAME ${documents}/copyright.txt ${documents}/copyright)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${documents}/changelog
  "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
  "  * Version ${CPACK_PACKAGE_VERSION}.\n\n"
  " -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")

file(GLOB manual_pages ${usr}/share/man/man1/*.1)
execute_process(COMMAND gzip -9 --no-name ${documents}/changelog ${manual_pages}
  COMMAND_ERROR_IS_FATAL ANY)
# Whatever the umask of the build.
execute_process(COMMAND chmod -R u=rwX,go=rX ${usr} COMMAND_ERROR_IS_FATAL ANY)
