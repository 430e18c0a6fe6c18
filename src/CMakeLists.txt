thorns_library(thorns_core core core/drawing core/post)
target_include_directories(thorns_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(thorns_core PUBLIC nlohmann_json::nlohmann_json Threads::Threads)

thorns_library(thorns_crown rules/crown rules/crown/editing rules/crown/forum)
target_link_libraries(thorns_crown PUBLIC thorns_core)

thorns_library(thorns_proxy rules/proxy rules/proxy/art)
target_link_libraries(thorns_proxy PUBLIC thorns_core)

thorns_library(thorns_chronopia rules/chronopia rules/chronopia/armies rules/chronopia/art
  rules/chronopia/battles rules/chronopia/economy rules/chronopia/record rules/chronopia/world)
target_link_libraries(thorns_chronopia PUBLIC thorns_core)

thorns_library(thorns_rule_sets rules)
target_link_libraries(thorns_rule_sets PUBLIC thorns_core PRIVATE thorns_crown thorns_proxy thorns_chronopia)

thorns_library(thorns_storage storage)
# Keeps the macros of windows.h from the other files.
set_source_files_properties(storage/console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(thorns_storage PUBLIC thorns_rule_sets thorns_resources Qt6::Core)
qt_add_resources(thorns_storage data PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES
  ${PROJECT_SOURCE_DIR}/data/chronopia.json
  ${PROJECT_SOURCE_DIR}/data/crown-of-thorns.json
  ${PROJECT_SOURCE_DIR}/data/examples/chronopia.orders
  ${PROJECT_SOURCE_DIR}/data/examples/crown-of-thorns.orders
  ${PROJECT_SOURCE_DIR}/data/examples/war-by-proxy.orders
  ${PROJECT_SOURCE_DIR}/data/war-by-proxy.json)

thorns_library(thorns_cli cli)
target_link_libraries(thorns_cli PUBLIC thorns_storage)

add_executable(thorns-cli cli/main.cpp)
target_link_libraries(thorns-cli PRIVATE thorns_cli)
thorns_target(thorns-cli)
