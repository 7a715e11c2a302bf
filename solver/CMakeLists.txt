# yaml-cpp 0.8 renamed its target.
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

skd_library(support support fmt::fmt Boost::filesystem Threads::Threads)
target_compile_definitions(skd_support PRIVATE SKD_VERSION="${PROJECT_VERSION}")
skd_library(pareto pareto skd_support)
skd_library(model model skd_pareto nanoflann::nanoflann)
skd_library(plot plot skd_support)
skd_library(formats formats skd_model nlohmann_json::nlohmann_json)
target_link_libraries(skd_formats PRIVATE simdjson::simdjson)

skd_library(search search skd_model)
file(GLOB moves CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} search/local/moves/*.hpp)
skd_include_all(skd_search move_headers.hpp ${moves})
skd_library(knowledge knowledge skd_search)
skd_library(neuopt "neuopt/search;neuopt/network" skd_formats)
include(neuopt/weights/embed.cmake)

skd_library(config config skd_formats yaml-cpp::yaml-cpp)
skd_library(algorithms algorithms skd_config skd_knowledge skd_neuopt)
skd_library(api api skd_algorithms)
file(GLOB algorithms CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} algorithms/*/*.hpp)
skd_include_all(skd_api algorithm_headers.hpp ${algorithms})

skd_library(experiment experiment skd_formats)
skd_library(cli cli skd_api Boost::program_options)
skd_program(skd-solve cli/solve_main.cpp skd_cli)

skd_library(front front skd_cli skd_experiment skd_plot)
skd_embed(skd_front front/page/page.html front/page/page.css front/page/page.js)
skd_program(skd-front front/front_main.cpp skd_front)

if(Torch_FOUND)
  skd_library(train neuopt/train skd_cli skd_experiment skd_plot torch)
  # LibTorch's headers take longer to parse than all of this folder.
  set_target_properties(skd_train PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  skd_program(skd-neuopt neuopt/train/neuopt_main.cpp skd_train)
endif()
