# The target `icons` remakes the files of this folder from the program's own picture.
# It needs icotool and png2icns, from Debian's icoutils and icnsutils.
add_executable(thorns-paint-icons EXCLUDE_FROM_ALL paint_icons.cpp)
target_link_libraries(thorns-paint-icons PRIVATE thorns_shell)
thorns_target(thorns-paint-icons)

set(sides 16 24 32 48 64 128 256 512)
set(THORNS_ICON_SIDES ${sides} PARENT_SCOPE)
add_custom_target(icons
  COMMAND thorns-paint-icons -platform offscreen ${sides}
  COMMAND icotool --create --output=thorns.ico 16.png 24.png 32.png 48.png 64.png --raw=256.png
  COMMAND png2icns thorns.icns 16.png 32.png 128.png 256.png 512.png
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  VERBATIM)
