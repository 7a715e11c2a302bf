skd_library(generator . skd_formats)
skd_program(skd-generate generate_main.cpp skd_generator skd_cli)
