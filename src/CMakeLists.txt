thorns_library(thorns_core core)
target_include_directories(thorns_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(thorns_core SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(thorns_core
  PUBLIC nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE ${UTF8PROC_LIBRARY})
if(UTF8PROC_LIBRARY MATCHES "(\\.a|_static\\.lib)$")
  target_compile_definitions(thorns_core PRIVATE UTF8PROC_STATIC)
endif()

add_library(thorns_rule_sets STATIC rules/rule_sets.cpp)
thorns_target(thorns_rule_sets)
target_link_libraries(thorns_rule_sets PUBLIC thorns_core)
foreach(rule_set IN LISTS rule_sets)
  thorns_library(thorns_${rule_set} rules/${rule_set})
  target_link_libraries(thorns_${rule_set} PUBLIC thorns_core)
  target_link_libraries(thorns_rule_sets PRIVATE thorns_${rule_set})
endforeach()

thorns_library(thorns_field_of_glory rules/field_of_glory)
target_link_libraries(thorns_field_of_glory PUBLIC thorns_core)
foreach(game IN LISTS field_of_glory_games)
  target_link_libraries(thorns_${game} PUBLIC thorns_field_of_glory)
endforeach()

if(NOT MSVC)
  target_compile_options(thorns_field_of_glory PRIVATE $<$<CONFIG:Release>:-O2>)
  target_compile_options(thorns_core PRIVATE $<$<CONFIG:Release>:-O2>)
  target_compile_options(thorns_crown PRIVATE $<$<CONFIG:Release>:-O2>)
endif()

thorns_library(thorns_storage storage)
# Keeps the macros of windows.h from the other files.
set_source_files_properties(storage/console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(thorns_storage PUBLIC thorns_core thorns_resources Qt6::Core)
qt_add_resources(thorns_storage data PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES
  ${PROJECT_SOURCE_DIR}/data/chronopia.json
  ${PROJECT_SOURCE_DIR}/data/crown-of-thorns.json
  ${PROJECT_SOURCE_DIR}/data/examples/chronopia.orders
  ${PROJECT_SOURCE_DIR}/data/examples/crown-of-thorns.orders
  ${PROJECT_SOURCE_DIR}/data/examples/rounds.orders
  ${PROJECT_SOURCE_DIR}/data/examples/war-by-proxy.orders
  ${PROJECT_SOURCE_DIR}/data/rounds.json
  ${PROJECT_SOURCE_DIR}/data/rounds-holy-land.json
  ${PROJECT_SOURCE_DIR}/data/war-by-proxy.json)

set(schemas ${PROJECT_SOURCE_DIR}/data/schemas)
set_property(SOURCE ${schemas}/scenario.schema.json PROPERTY QT_RESOURCE_ALIAS crown-of-thorns)
foreach(id rounds war-by-proxy chronopia)
  set_property(SOURCE ${schemas}/${id}-scenario.schema.json PROPERTY QT_RESOURCE_ALIAS ${id})
endforeach()
file(GLOB scenario_schemas ${schemas}/*scenario.schema.json)
qt_add_resources(thorns_storage schemas PREFIX /schemas FILES ${scenario_schemas})

thorns_library(thorns_cli cli)
# Only this program has Qt Network. The window posts through it, and so launches no slower.
target_link_libraries(thorns_cli PUBLIC thorns_storage thorns_rule_sets Qt6::Network)

add_executable(thorns-cli cli/main.cpp)
target_link_libraries(thorns-cli PRIVATE thorns_cli)
thorns_target(thorns-cli)
if(THORNS_STATIC_QT)
  qt_import_plugins(thorns-cli NO_DEFAULT INCLUDE Qt6::QSchannelBackendPlugin)
endif()
