option(THORNS_FUZZER "Link thorns-fuzz with libFuzzer, which takes Clang" OFF)

# Without libFuzzer its entry points are still compiled, so that the checks see them.
if(THORNS_FUZZER)
  add_executable(thorns-fuzz main.cpp mutation.cpp targets.cpp ../support/files.cpp)
  target_link_options(thorns-fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(thorns-fuzz OBJECT main.cpp)
endif()
thorns_target(thorns-fuzz)
target_include_directories(thorns-fuzz PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(thorns-fuzz PRIVATE thorns_storage thorns_rule_sets thorns_chronopia)
target_compile_definitions(thorns-fuzz PRIVATE THORNS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
