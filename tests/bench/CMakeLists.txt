# The baseline links nothing of ours.
add_executable(empty-window WIN32 empty_window.cpp)
thorns_target(empty-window)
target_link_libraries(empty-window PRIVATE Qt6::Widgets)
thorns_qt_plugins(empty-window)

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()
add_executable(thorns-bench frames.cpp launch.cpp main.cpp posts.cpp realm.cpp rounds.cpp
  scaling.cpp ../support/factions.cpp ../support/warlords.cpp)
thorns_target(thorns-bench)
set_target_properties(thorns-bench PROPERTIES UNITY_BUILD ON)
target_include_directories(thorns-bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(thorns-bench PRIVATE thorns_app Qt6::Test)
add_dependencies(thorns-bench empty-window thorns thorns-cli)
