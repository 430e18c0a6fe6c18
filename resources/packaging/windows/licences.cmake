# The licences of all that is linked into the programs or the installer. build_qt.sh keeps Qt's
# source for this, and the other texts are those of Debian's packages.
set(qt_source ${THORNS_STATIC_QT}/source)
set(licences ${documents}/licences)
file(STRINGS ${qt_source}/debian/changelog qt_package LIMIT_COUNT 1)
string(REGEX REPLACE "^[^(]*\\(([^)]*)\\).*" "\\1" qt_package "${qt_package}")

configure_file(windows/licences.txt.in licences.txt @ONLY NEWLINE_STYLE CRLF)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/licences.txt DESTINATION ${licences} RENAME README.txt)
install(FILES ${qt_source}/LICENSES/LGPL-3.0-only.txt ${qt_source}/LICENSES/GPL-3.0-only.txt
  windows/build_qt.sh windows/fetch_source.sh windows/mingw.cmake DESTINATION ${licences}/Qt)
foreach(package gcc-mingw-w64-base libutf8proc-dev mingw-w64-common nlohmann-json3-dev nsis-common)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${licences} RENAME ${package}.txt)
endforeach()

# Each folder of Qt that holds other people's code has a list of it, beside the licence texts.
file(GLOB_RECURSE lists RELATIVE ${qt_source}/src ${qt_source}/src/qt_attribution.json)
list(FILTER lists INCLUDE REGEX "^(3rdparty|corelib|gui|network)/")
list(FILTER lists EXCLUDE REGEX "android|forkfd|gradle|opengl|[Vv]ulkan|wasm|xcb")
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  file(GLOB texts ${qt_source}/src/${folder}/*)
  list(FILTER texts INCLUDE REGEX "/[^/]*(LICEN[CS]E|license|COPYING|COPYRIGHT|attribution)[^/]*$")
  install(FILES ${texts} DESTINATION ${licences}/Qt/${folder})
endforeach()
