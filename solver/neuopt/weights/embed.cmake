# Compiles the trained weights into skd_neuopt, so that they follow a program wherever it is copied.
foreach(problem tsp cvrp)
  set(file ${CMAKE_CURRENT_LIST_DIR}/${problem}.safetensors)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(SIZE ${file} size)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/skd_neuopt/embedded/${problem}_safetensors.hpp @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace skd::embedded {
constexpr std::string_view @problem@_safetensors{"@bytes@", @size@};
}
]])
endforeach()
target_include_directories(skd_neuopt SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated/skd_neuopt)
