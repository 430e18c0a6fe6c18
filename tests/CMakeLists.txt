find_package(Catch2 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(bench)

# Optimising thousands of assertions takes minutes, and they run no faster. But each function that is
# not inlined is a section, and MinGW's linker takes time by the square of their number.
if(NOT MINGW)
  set(optimisation -O0)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/(bench/[a-z_]+|fuzz/main)\\.cpp$")
find_path(VALIJSON_INCLUDE_DIR valijson/validator.hpp REQUIRED)
add_executable(thorns-tests ${sources})
target_include_directories(thorns-tests SYSTEM PRIVATE ${VALIJSON_INCLUDE_DIR})
target_compile_definitions(thorns-tests PRIVATE VALIJSON_USE_EXCEPTIONS=1)
thorns_target(thorns-tests)
set_target_properties(thorns-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 24)
# These have names that the others must not see: Catch2's runner and windows.h.
file(GLOB with_windows_h windows/*.cpp)
set_source_files_properties(main.cpp ${with_windows_h} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(thorns-tests PRIVATE $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
target_include_directories(thorns-tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(thorns-tests PRIVATE thorns_app thorns_cli Catch2::Catch2 Qt6::Test)
thorns_qt_plugins(thorns-tests)
if(CMAKE_CROSSCOMPILING)
  # From the tests' own folder, since they may run on another machine.
  file(RELATIVE_PATH source ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${PROJECT_SOURCE_DIR})
  set(place TARGET_FILE_NAME)
else()
  set(source ${PROJECT_SOURCE_DIR})
  set(place TARGET_FILE)
endif()
target_compile_definitions(thorns-tests PRIVATE
  THORNS_SOURCE_DIR="${source}"
  THORNS_PROGRAM="$<${place}:thorns>"
  THORNS_CLI_PROGRAM="$<${place}:thorns-cli>")
add_dependencies(thorns-tests thorns thorns-cli)

add_subdirectory(fuzz)
add_subdirectory(lint)

include(Catch)
catch_discover_tests(thorns-tests PROPERTIES TIMEOUT 300 SKIP_REGULAR_EXPRESSION "Not.run.here:")

# Qt takes its scale factor once, at the start.
set(clicks "Every Stronghold answers to a click and has a tooltip")
foreach(factor 1.5 2)
  add_test(NAME "${clicks} at scale ${factor}" COMMAND thorns-tests "${clicks}")
  set_tests_properties("${clicks} at scale ${factor}" PROPERTIES
    ENVIRONMENT "QT_SCALE_FACTOR=${factor};WINEQT_SCALE_FACTOR=${factor}" # Wine drops QT_*
    PASS_REGULAR_EXPRESSION "All tests passed" TIMEOUT 300)
endforeach()

# With the fonts and the clipboard of Windows itself.
if(WIN32)
  add_test(NAME "On the real desktop of Windows" COMMAND thorns-tests "[real-desktop]")
  set_tests_properties("On the real desktop of Windows" PROPERTIES
    ENVIRONMENT THORNS_TEST_PLATFORM=windows RUN_SERIAL ON
    PASS_REGULAR_EXPRESSION "All tests passed" TIMEOUT 300)
endif()
