# Always compiled, so that it keeps up with the parsers. run.sh links it with libFuzzer.
add_library(skd_fuzz OBJECT parsers.cpp)
target_link_libraries(skd_fuzz PUBLIC skd_api)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzz-parsers)
  target_link_libraries(fuzz-parsers PRIVATE skd_fuzz -fsanitize=fuzzer)
endif()
