cmake_minimum_required(VERSION 3.22)
project(CrownOfThorns VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# An installed program must find a Qt that lives outside the system's folders.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)
option(THORNS_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)
set(THORNS_STATIC_QT "" CACHE PATH "The folder that resources/packaging/windows/build_qt.sh printed")

include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY NAMES utf8proc utf8proc_static REQUIRED)
find_package(Qt6 6.2 REQUIRED COMPONENTS Core Network Widgets)

# More takes much longer to compile, and pays only in the core and the forecast.
set(optimisation -O1)

# Settings that every target of ours shares.
function(thorns_target target)
  target_compile_definitions(${target} PRIVATE
    THORNS_VERSION="${PROJECT_VERSION}" QT_NO_CAST_FROM_ASCII QT_NO_KEYWORDS)
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /permissive- /utf-8 /EHsc /bigobj /Zc:__cplusplus
      $<$<BOOL:${THORNS_WARNINGS_AS_ERRORS}>:/WX>)
  else()
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
      -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
      $<$<CONFIG:Release>:${optimisation}>
      $<$<CXX_COMPILER_ID:GNU>:-Wzero-as-null-pointer-constant> # Clang 14 trips over <=>
      $<$<BOOL:${THORNS_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
  # When it optimises, g++ reports the alternatives that a moved std::variant does not hold.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  # g++ 12 reports an overlap that cannot happen in "text" + std::string (GCC bug 105329).
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# A static Qt links in only the plugins that are named.
function(thorns_qt_plugins target)
  if(THORNS_STATIC_QT)
    qt_import_plugins(${target} NO_DEFAULT
      INCLUDE Qt6::QWindowsIntegrationPlugin Qt6::QOffscreenIntegrationPlugin Qt6::QJpegPlugin)
  endif()
endfunction()

# A static library of every source file under a folder, compiled in batches: our files are small
# beside the headers that they share, so this builds and lints several times faster.
function(thorns_library target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.[ch]pp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${target} STATIC ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 32)
  thorns_target(${target})
endfunction()

set(rule_sets crown rounds proxy chronopia)
set(field_of_glory_games crown rounds)

add_subdirectory(resources)
add_subdirectory(src)
add_subdirectory(ui)
add_subdirectory(resources/icons)
add_subdirectory(resources/packaging)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
