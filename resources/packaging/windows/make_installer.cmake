# CPack runs this on the files that it has gathered.
set(gathered ${CPACK_TEMPORARY_DIRECTORY})

# The uninstaller names each file, and so leaves a campaign that was saved among them.
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE ${gathered} ${gathered}/*)
list(REVERSE entries) # a folder comes after what it holds
set(removals "")
foreach(entry IN LISTS entries)
  string(REPLACE / \\ name ${entry})
  if(IS_DIRECTORY ${gathered}/${entry})
    string(APPEND removals "RMDir \"$INSTDIR\\${name}\"\n")
  else()
    string(APPEND removals "Delete \"$INSTDIR\\${name}\"\n")
  endif()
endforeach()
file(WRITE ${CPACK_TOPLEVEL_DIRECTORY}/removals.nsh ${removals})

find_program(makensis makensis REQUIRED)
execute_process(COMMAND ${makensis} -V2 -WX -INPUTCHARSET UTF8
  -DFILES=${gathered}
  -DREMOVALS=${CPACK_TOPLEVEL_DIRECTORY}/removals.nsh
  -DOUTPUT=${CPACK_PACKAGE_DIRECTORY}/${CPACK_PACKAGE_NAME}-${CPACK_PACKAGE_VERSION}-windows-setup.exe
  -DVERSION=${CPACK_PACKAGE_VERSION}
  -DAUTHORS=${CPACK_PACKAGE_VENDOR}
  -DCOPYRIGHT=${CPACK_THORNS_COPYRIGHT}
  -DICON=${CPACK_THORNS_ICON}
  ${CMAKE_CURRENT_LIST_DIR}/installer.nsi
  COMMAND_ERROR_IS_FATAL ANY)
