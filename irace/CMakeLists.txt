skd_library(irace . skd_generator skd_cli)
skd_program(skd-target-runner runner/target_runner_main.cpp skd_irace)
