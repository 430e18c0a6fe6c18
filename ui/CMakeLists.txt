set(CMAKE_AUTOMOC ON)

thorns_library(thorns_shell shell)
target_include_directories(thorns_shell PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(thorns_shell PUBLIC thorns_storage Qt6::Widgets)
qt_add_resources(thorns_shell shell PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES
  ${PROJECT_SOURCE_DIR}/docs/chronopia.md
  ${PROJECT_SOURCE_DIR}/docs/chronopia-orders.md
  ${PROJECT_SOURCE_DIR}/docs/chronopia-rulings.md
  ${PROJECT_SOURCE_DIR}/docs/guide.md
  ${PROJECT_SOURCE_DIR}/docs/many-factions.md
  ${PROJECT_SOURCE_DIR}/docs/rulings.md
  ${PROJECT_SOURCE_DIR}/docs/war-by-proxy.md
  ${PROJECT_SOURCE_DIR}/docs/war-by-proxy-by-mail.md
  ${PROJECT_SOURCE_DIR}/docs/war-by-proxy-rulings.md
  ${PROJECT_SOURCE_DIR}/resources/icons/128.png
  ${PROJECT_SOURCE_DIR}/resources/style.qss)

set(CMAKE_AUTOMOC OFF)

thorns_library(thorns_app app)
target_link_libraries(thorns_app PUBLIC thorns_rule_sets)
foreach(rule_set IN LISTS rule_sets)
  thorns_library(thorns_${rule_set}_ui ${rule_set})
  target_link_libraries(thorns_${rule_set}_ui PUBLIC thorns_shell thorns_${rule_set})
  target_link_libraries(thorns_app PUBLIC thorns_${rule_set}_ui)
endforeach()

thorns_library(thorns_field_of_glory_ui field_of_glory)
target_link_libraries(thorns_field_of_glory_ui PUBLIC thorns_shell thorns_field_of_glory)
foreach(game IN LISTS field_of_glory_games)
  target_link_libraries(thorns_${game}_ui PUBLIC thorns_field_of_glory_ui)
endforeach()

add_executable(thorns WIN32 MACOSX_BUNDLE app/main.cpp)
target_link_libraries(thorns PRIVATE thorns_app)
thorns_target(thorns)
thorns_qt_plugins(thorns)
