# Never built: .ci/lint reads these targets' commands. clang-tidy spends most of its time in the
# headers of Qt, Catch2 and the standard library, so it gets all our code in a few large batches.
function(thorns_lint_batch name)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
  add_library(lint-${name} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  thorns_target(lint-${name})
  set_target_properties(lint-${name} PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 UNITY_BUILD_UNIQUE_ID THORNS_FILE)
  # A batch may have several programs, so each main is named after its file.
  target_compile_definitions(lint-${name} PRIVATE main=THORNS_FILE VALIJSON_USE_EXCEPTIONS=1
    THORNS_SOURCE_DIR="" THORNS_PROGRAM="" THORNS_CLI_PROGRAM="")
  target_include_directories(lint-${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_include_directories(lint-${name} SYSTEM PRIVATE
    ${UTF8PROC_INCLUDE_DIR} ${VALIJSON_INCLUDE_DIR})
  target_link_libraries(lint-${name} PRIVATE thorns_app thorns_cli Catch2::Catch2 Qt6::Test)
endfunction()

file(GLOB_RECURSE rest CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/resources/*.cpp ${PROJECT_SOURCE_DIR}/src/*.cpp
  ${PROJECT_SOURCE_DIR}/tests/*.cpp ${PROJECT_SOURCE_DIR}/ui/*.cpp)

# Moves the files that match into a batch.
macro(thorns_lint_matching name pattern)
  set(matching ${rest})
  list(FILTER matching INCLUDE REGEX "${pattern}")
  list(FILTER rest EXCLUDE REGEX "${pattern}")
  thorns_lint_batch(${name} ${matching})
endmacro()

thorns_lint_matching(rules "^src/(core|rules)/")
thorns_lint_matching(programs "^(src|resources|tests/bench)/|/main\\.cpp$")
thorns_lint_matching(window "^ui/")
thorns_lint_matching(tests ".")
