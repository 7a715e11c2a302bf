cmake_minimum_required(VERSION 3.22)
project(skd VERSION 0.2.0 DESCRIPTION "Toolkit for research on vehicle routing" LANGUAGES CXX)

option(SKD_BUILD_TESTS "Build the unit tests" ON)
option(SKD_STATIC "Link the programs statically, which leaves out skd-neuopt" OFF)
option(SKD_WARNINGS_AS_ERRORS "Fail the build on a warning" OFF)
set(SKD_NEUOPT AUTO CACHE STRING "Build skd-neuopt, which needs LibTorch: ON, OFF, or AUTO for if it is found")
set_property(CACHE SKD_NEUOPT PROPERTY STRINGS AUTO ON OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
# On a cluster, libraries lie in modules and environments, where the loader does not look.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

include(GNUInstallDirs)
include(.packaging/libraries.cmake)

add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
  $<$<BOOL:${SKD_WARNINGS_AS_ERRORS}>:-Werror>
  # Fused multiply-adds round differently, and a seed must give the same front on every processor.
  -ffp-contract=off)
include_directories(${PROJECT_SOURCE_DIR})

# Makes the library skd_NAME from the sources of FOLDERS, a list, the programs' mains aside.
function(skd_library name folders)
  list(TRANSFORM folders APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folders})
  list(FILTER sources EXCLUDE REGEX "_main\\.cpp$")
  add_library(skd_${name} STATIC ${sources})
  target_link_libraries(skd_${name} PUBLIC ${ARGN})
endfunction()

add_custom_target(programs)

function(skd_program name main)
  add_executable(${name} ${main})
  target_link_libraries(${name} PRIVATE ${ARGN})
  add_dependencies(programs ${name})
  # A package of its own, so that the others do not depend on LibTorch.
  if(name STREQUAL "skd-neuopt")
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME neuopt)
  endif()
  install(TARGETS ${name})
  install(FILES ${PROJECT_SOURCE_DIR}/solver/cli/completion.bash
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ${name})
endfunction()

# Compiles text files into TARGET. After skd_embed(skd_x page/map.js), its sources can include
# "embedded/map_js.hpp" and use the std::string_view embedded::map_js. A build follows edits to the files.
function(skd_embed target)
  set(folder ${PROJECT_BINARY_DIR}/generated/${target})
  foreach(file IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    get_filename_component(name ${file} NAME)
    string(MAKE_C_IDENTIFIER ${name} name)
    file(READ ${file} text)
    file(CONFIGURE OUTPUT ${folder}/embedded/${name}.hpp @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace skd::embedded {
constexpr std::string_view @name@ = R"embedded(@text@)embedded";
}
]])
  endforeach()
  target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()

# Writes the header NAME for TARGET, which includes the headers that follow. A list of components can then
# name a new one in a single line.
function(skd_include_all target name)
  list(TRANSFORM ARGN REPLACE "(.+)" "#include \"\\1\"\n" OUTPUT_VARIABLE lines)
  string(JOIN "" includes ${lines})
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/lists/${name} CONTENT "#pragma once\n${includes}")
  target_include_directories(${target} PUBLIC ${PROJECT_BINARY_DIR}/generated/lists)
endfunction()

add_subdirectory(solver)
add_subdirectory(generator)
add_subdirectory(irace)
add_subdirectory(slurm)
include(.packaging/install.cmake)

if(SKD_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
