# The map images and the fonts, which both programs put into the pictures and pages that they export.
add_library(thorns_resources STATIC)
set_target_properties(thorns_resources PROPERTIES AUTOMOC ON) # gives the library a source file
target_link_libraries(thorns_resources PRIVATE Qt6::Core)
qt_add_resources(thorns_resources pictures PREFIX /resources FILES
  fonts/Vollkorn-Italic.ttf fonts/Vollkorn-SemiBold.ttf maps/levant.jpg maps/western-europe.jpg
  maps/half/levant.jpg maps/half/western-europe.jpg)
